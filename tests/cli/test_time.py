from pathlib import Path


def test_a_file_is_loaded_with_its_time_as_it_spells_it(cli, db):
    Path("rides.csv").write_text(
        "day,fare,account\n02/04/2025,30,taxis\n31/03/2025,30,travel\n15/01/2025,30,travel\n"
    )
    cli("load rides rides.csv --target account --time day --recency 0.8")
    assert cli("predict rides fare=30").column("prediction") == ["taxis"]
    assert cli("predict rides fare=30 --recency 0").column("prediction") == ["travel"]
    Path("more.csv").write_text("day,fare,account\n01/05/2025,30,cars\n")
    cli("load rides more.csv --append --time day")
    assert cli("predict rides more.csv").column("prediction") == ["cars"]
    assert cli("describe rides --json").json["time"] == "day"


def test_recency_without_a_time_names_the_flags(cli):
    Path("rides.csv").write_text("day,fare,account\n2,30,taxis\n1,31,travel\n")
    cli("load rides rides.csv --target account -k 2")
    refusal = cli.refuses("configure rides --recency 0.8")
    assert "--recency" in refusal
    assert "--time" in refusal
    cli("alter rides --time day")
    cli("configure rides --recency 0.8")
    assert cli("predict rides fare=31").column("prediction") == ["taxis"]
