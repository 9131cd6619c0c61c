"""A deal played against bots, whose moves are all in the address."""

from flask import abort, request

from tutorial.spades import Action, Cards, MalformedError, Pass, Rules, parse_action


def asked_moves(rules: Rules) -> tuple[list[Action], Cards]:
    """The moves in the address, and the cards ticked for an exchange, which are the last of them."""
    texts = request.args.get("moves", "").split() + request.args.getlist("answer")
    try:
        moves = [parse_action(text, rules) for text in texts]
        ticked = tuple(map(rules.card, request.args.getlist("pass"))) if "exchange" in request.args else ()
    except MalformedError:
        abort(400)
    return [*moves, Pass(ticked)] if ticked else moves, ticked
