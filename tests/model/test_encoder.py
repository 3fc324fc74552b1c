from datetime import date, time

from ibldb.io.intake import queries
from ibldb.model.encoder import Encoder
from ibldb.model.statistics import Summary
from ibldb.settings import Settings
from tests.io.loading import load

TABLE = {
    "beds": [1, 2, 9],
    "shape": [[1.0, 8.0], [2.0, 4.0], [7.0, 5.0]],
    "town": ["a", "b", "a"],
    "sold": [True, False, True],
    "built": [date(1950, 1, 1), date(1960, 5, 2), date(2020, 1, 1)],
    "seen": [time(8), time(9, 30), time(20)],
}


def fitted(**settings):
    loaded = load(TABLE, list("xyz"))
    return Encoder(loaded.schema, Summary.of(loaded.schema, loaded.rows), Settings(**settings))


def test_filled_gives_the_medians_as_the_user_would_write_them():
    encoder = fitted(scale="standard")
    whole = {name: values[0] for name, values in TABLE.items()}
    (rows,) = queries([whole, {}], encoder.schema)
    medians = {"beds": 2, "shape": [2.0, 5.0], "built": date(1960, 5, 2), "seen": time(9, 30)}
    assert encoder.filled(rows) == [{}, medians | {"town": None, "sold": None}]
    (written,) = queries(medians, encoder.schema)
    assert encoder.encode(written).tolist() == encoder.encode(rows)[1:].tolist()
