"""What the API takes. Anything else is refused here, so no text reaches the library where it could be a path."""

from datetime import datetime
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError
from starlette.exceptions import HTTPException

from ibldb.errors import InvalidInput, shown, suggestion

MOST_ROWS = 10_000
MOST_EXPLAINED = 100
MOST_LISTED = 1000


def _as_list(value: Any) -> Any:
    """One value stands for a list of one."""
    return value if isinstance(value, list) else [value]


def _rows(most: int) -> BeforeValidator:
    def check(value: Any) -> Any:
        rows = [value] if isinstance(value, dict) else value
        if not isinstance(rows, list):
            raise HTTPException(422, f"rows is {shown(value)}. Give a list with an object for each row.")
        if len(rows) > most:
            raise HTTPException(
                413, f"There are {len(rows):,} rows, and the limit is {most:,}. Send them in parts."
            )
        for number, row in enumerate(rows):
            if not isinstance(row, dict | list):
                raise HTTPException(
                    422, f"Row {number} is {shown(row)}. Give an object, or a list of values."
                )
        return rows

    return BeforeValidator(check)


Row = dict[str, Any] | list[Any]
Label = bool | int | float | str
Rows = Annotated[list[Row], _rows(MOST_ROWS), Field(description=f"At most {MOST_ROWS:,}.")]
Ids = Annotated[list[int | str], Field(max_length=MOST_ROWS), BeforeValidator(_as_list)]
Targets = Annotated[list[Label | None], BeforeValidator(_as_list)]
Metadata = dict[str, Any] | list[dict[str, Any] | None]
Where = dict[str, Any]
Limit = Annotated[int, Field(ge=1, le=MOST_LISTED)]
Number = Annotated[int, Field(ge=1, lt=2**62)]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    timeout: float | None = Field(None, gt=0, description="Seconds. The server's own timeout is the most.")

    def options(self, *but: str) -> dict[str, Any]:
        """The arguments that were given, under the library's names."""
        given = {name: getattr(self, name) for name in self.model_fields_set - {"timeout", "note", *but}}
        return {name: value for name, value in given.items() if value is not None}


class Predict(Body):
    rows: Rows
    where: Where | None = None
    k: Limit | None = None
    weights: str | None = None
    aggregate: str | None = None
    ties: str | None = None
    method: str | None = None
    class_weights: dict[str, float] | Literal["balanced"] | None = None
    max_distance: float | None = None
    smoothing: float | None = None
    on_missing: str | None = None
    recency: float | None = None
    search: str | None = None
    as_of: int | datetime | None = None


class Explain(Predict):
    rows: Annotated[list[Row], _rows(MOST_EXPLAINED), Field(description=f"At most {MOST_EXPLAINED:,}.")]


class Decide(Predict):
    max_error: float | None = None
    tolerance: float | None = None


class Write(Body):
    note: str | None = Field(None, max_length=1000, description="Is kept in the history.")


class Add(Write):
    rows: Rows
    y: Targets | None = Field(None, description="Needed unless the rows have the target column.")
    ids: Ids | None = None
    metadata: Metadata | None = None
    sample_weight: list[float] | None = None
    replace: bool | None = None
    unlabelled: Literal["error", "keep", "skip"] | None = None


class Correct(Write):
    rows: Rows
    targets: Targets | None = Field(None, description="Needed unless the rows have the target column.")
    ids: Ids | None = None
    metadata: Metadata | None = None


class Relabel(Write):
    targets: Annotated[dict[str, Label], Field(max_length=MOST_ROWS)] | Label = Field(
        description="By id, each instance's new target. With `where`, one target for all that match."
    )
    where: Where | None = None


class Delete(Write):
    ids: Ids | None = None
    where: Where | None = None


class Undo(Write):
    number: Number


class History(Body):
    ids: Ids | None = None
    limit: Limit | None = None
    before: Number | None = None


class Count(Body):
    where: Where | None = None


class Find(Count):
    text: str | None = None
    ids: Ids | None = None
    target: Label | None = None
    limit: Limit | None = None
    offset: int | None = None


B = TypeVar("B", bound=Body)


def parse(model: type[B], data: bytes) -> B:
    """An error names the first argument that is wrong, and its row."""
    try:
        return model.model_validate_json(data or b"{}")
    except ValidationError as error:
        first = error.errors(include_url=False)[0]
    if not first["loc"]:
        raise HTTPException(400, f"The body must be one JSON object. {first['msg']}.")
    name, *places = first["loc"]
    if first["type"] == "extra_forbidden":
        raise InvalidInput(f"There is no argument {shown(name)}. {suggestion(name, model.model_fields)}")
    if first["type"] == "missing":
        raise InvalidInput(f"The body needs {shown(name)}.")
    row = "".join(f" of row {place}" for place in places if isinstance(place, int))
    if first["type"].endswith("_type"):
        raise InvalidInput(f"{name}{row} cannot be {shown(first['input'])}. See /docs for what it takes.")
    raise InvalidInput(f"{name}{row} cannot be used. {first['msg']}.")
