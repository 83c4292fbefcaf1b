"""`fleetcoach puzzle`."""

import sys
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from fleetcoach.commands.options import AsJson
from fleetcoach.commands.output import say, show, show_json
from fleetcoach.commands.puzzle_drawing import show_grid
from fleetcoach.commands.puzzle_options import lengths, refuse_unused, size, totals
from fleetcore.errors import BadInputError
from fleetcore.outputs import FileKind, refuse_edited, write_generated
from fleetgames.battleship.puzzle.problem import Answer, Puzzle
from fleetgames.battleship.puzzle.solving import Clock, Model, OutOfTimeError, SolverResult, solve

HEADING = "# A Battleship puzzle with one answer, from `fleetcoach puzzle --generate`.\n"
GENERATED = FileKind("a generated puzzle", HEADING)


def puzzle_command(
    file: Annotated[
        Path | None, Argument(help="YAML, JSON, CSPLib, MiniZinc, Toronto or IST.")
    ] = None,
    model: Annotated[
        Model, Option(case_sensitive=False, help="placements and cells need the `puzzle` extra.")
    ] = "auto",
    count: Annotated[bool, Option("--count", help="Count every answer.")] = False,
    no_hints: Annotated[bool, Option("--no-hints", help="Ignore the revealed cells.")] = False,
    time_limit: Annotated[float, Option(help="Seconds for each puzzle.")] = 60,
    rows: Annotated[str | None, Option(help="Row totals, in place of a file: 2,1,?,3.")] = None,
    columns: Annotated[str | None, Option(help="Column totals, likewise.")] = None,
    fleet: Annotated[str | None, Option(help="The ships' lengths: 3,2,2,1.")] = None,
    touching: Annotated[
        bool | None, Option(help="Whether ships may touch. Default: as the file says, else yes.")
    ] = None,
    generate: Annotated[
        str | None, Option(metavar="ROWSxCOLUMNS", help="Make a puzzle for --fleet, this size.")
    ] = None,
    seed: Annotated[int | None, Option(min=0, help="Chooses what is made. Default: 0.")] = None,
    out: Annotated[Path | None, Option(help="Write the generated puzzle here.")] = None,
    picture: Annotated[Path | None, Option(help="Draw it in this .png or .svg file.")] = None,
    as_json: AsJson = False,
) -> None:
    """Solve, count or generate Battleship puzzles (Bimaru)."""
    _check_first(time_limit, picture)
    if generate is not None:
        solving = {"--model": model != "auto", "--count": count, "--no-hints": no_hints}
        given = {"FILE": file, "--rows": rows, "--columns": columns}
        refuse_unused(given | solving, "with --generate")
        if out:
            refuse_edited(out, GENERATED)
        made = _generated(
            size(generate), lengths(fleet), touching is not False, seed or 0, time_limit
        )
        _deliver(made, out, as_json)
        _save_picture(picture, made, ())
        return
    refuse_unused({"--seed": seed, "--out": out}, "without --generate")
    puzzles = _given(file, rows, columns, fleet)
    if picture and len(puzzles) > 1:
        raise BadInputError(f"--picture draws one puzzle, and {file} holds {len(puzzles)}.")
    for number, each in enumerate(puzzles):
        each = replace(each, touching=each.touching if touching is None else touching)
        each = replace(each, hints=()) if no_hints else each
        result = solve(each, model, count, time_limit)
        if as_json:
            show_json(_fields(each, result, count))
            sys.stdout.flush()
        else:
            _show(each, result, count, number + 1 if len(puzzles) > 1 else None)
        _save_picture(picture, each, result.ships)


def _check_first(time_limit: float, picture: Path | None) -> None:
    if not time_limit > 0:
        raise BadInputError(f"--time-limit must be more than 0 seconds, not {time_limit:g}.")
    if picture:
        from fleetcoach.commands.puzzle_picture import check_picture

        check_picture(picture)


def _given(
    file: Path | None, rows: str | None, columns: str | None, fleet: str | None
) -> list[Puzzle]:
    if file:
        from fleetgames.battleship.puzzle.reading import read_puzzles

        refuse_unused({"--rows": rows, "--columns": columns, "--fleet": fleet}, "with a file")
        return read_puzzles(file)
    if rows is None or columns is None:
        raise BadInputError("give a file, or --rows, --columns and --fleet, or --generate.")
    return [Puzzle(totals("--rows", rows), totals("--columns", columns), lengths(fleet), True)]


def _fields(puzzle: Puzzle, result: SolverResult, count: bool) -> dict[str, Any]:
    fields = {
        "name": puzzle.name or None,
        "status": result.status,
        "ships": [ship.cells for ship in result.ships],
        "reason": result.reason,
        "model": result.model,
        "seconds": result.seconds,
    }
    total = None if result.status == "timeout" else result.found
    return fields | ({"solutions": total, "found": result.found} if count else {})


def _show(puzzle: Puzzle, result: SolverResult, count: bool, number: int | None) -> None:
    if number and number > 1:
        show()
    if number or puzzle.name:
        show(f"Puzzle {puzzle.name or number}")
    if result.ships:
        show_grid(puzzle, result.ships)
    show(_verdict(result, count))


def _verdict(result: SolverResult, count: bool) -> str:
    seconds = f"{result.seconds:.3f} s"
    if result.status == "impossible":
        return f"Impossible: {result.reason}."
    if result.status == "timeout":
        so_far = f", with {result.found:,} found so far" if result.found else ""
        return f"Timeout after {seconds}{so_far}. Raise --time-limit to search further."
    answers = f": {result.found:,} answer{'s' * (result.found > 1)}" if count else ""
    return f"Solved in {seconds} by the {result.model} model{answers}."


def _generated(
    board: tuple[int, int], fleet: tuple[int, ...], touching: bool, seed: int, limit: float
) -> Puzzle:
    from fleetgames.battleship.puzzle.generating import generate

    try:
        return generate(board, fleet, touching, seed, Clock(limit))
    except OutOfTimeError:
        raise TimeoutError(f"no puzzle was ready in {limit:g} s. Raise --time-limit.") from None


def _deliver(made: Puzzle, out: Path | None, as_json: bool) -> None:
    from fleetgames.battleship.puzzle.formats.own import to_document, to_yaml

    if out:
        write_generated(out, HEADING + to_yaml(made), GENERATED)
    if as_json:
        show_json(to_document(made))
    elif out:
        show_grid(made, ())
    else:
        print(HEADING + to_yaml(made), end="")
    if out:
        say(f"Wrote {out}")


def _save_picture(path: Path | None, puzzle: Puzzle, ships: Answer) -> None:
    if path:
        from fleetcoach.commands.puzzle_picture import save_picture

        save_picture(path, puzzle, ships)
        say(f"Wrote {path}")
