"""What a player might remember of a real position, and whether a view agrees with it."""

from tutorial.analysis.snapshots import Snapshot


def remembered(view, random, share):
    """With that share of the cards gone, of those still out, and of the voids."""

    def some(items):
        return tuple(each for each in items if random.random() < share)

    return Snapshot(
        rules=view.rules,
        seat=view.seat,
        hand=view.hand,
        trick=view.trick.cards,
        bids=view.bids,
        tricks_won=view.tricks_won,
        gone=some(card for trick in view.finished_tricks for card in trick.cards),
        still_out=some(view.unseen[::5]),
        voids={
            seat: frozenset(some(sorted(suits))) for seat, suits in view.voids.items() if seat != view.seat
        },
        spades_broken=view.spades_broken,
        before=view.before,
    )


def assert_fits(made, told):
    view = made.view
    assert (view.turn, view.hand, view.trick.cards) == (told.seat, told.hand, told.trick)
    assert (view.bids, view.tricks_won, view.spades_broken) == (
        told.bids,
        told.tricks_won,
        told.spades_broken,
    )
    assert set(view.cards_played) == {*told.trick, *told.gone, *made.gone}
    assert set(told.still_out) <= set(view.unseen)
    assert all(suits <= view.voids[seat] for seat, suits in told.voids.items())
