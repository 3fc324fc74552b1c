"""follow and unfollow."""


def test_a_table_is_followed_maintained_and_let_go(cli, sql):
    sql("""CREATE TABLE parcels (id int PRIMARY KEY, kilos float8, carrier text);
           INSERT INTO parcels VALUES (1, 1, 'post'), (2, 30, 'van')""")
    cli("load c --table parcels --target carrier -k 1")
    assert "`ibldb calibrate NAME`" in cli("follow c parcels --output routes --max-error 0.1").out
    assert "--write-back" in cli.refuses("relabel c 1=van")
    sql("INSERT INTO parcels VALUES (3, 25, NULL)")
    assert "Waiting: 1 change" in cli("describe c --json").json["following"]
    assert {"followed", "decided"} <= {done["action"] for done in cli("maintain --json").json}
    assert sql("SELECT id, prediction FROM routes") == [(3, "van")]
    cli("follow c parcels --write-back")
    cli("relabel c 3=bike")
    assert sql("SELECT carrier FROM parcels WHERE id = 3") == [("bike",)]
    assert cli("unfollow c").out == "c no longer follows parcels.\n"
    assert cli("unfollow c --json").json == {"unfollowed": None}
