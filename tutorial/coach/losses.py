"""What one action loses beside another, and how sure that is."""

from tutorial.bots.search import Analysis, Loss
from tutorial.spades import Action, Phase

# A loss is in doubt up to this many standard errors.
NOISE_MARGIN = 2.0
# Actions within these points of each other are equal.
NEGLIGIBLE = 1.0
# A choice is close if the loss is in doubt, and seems under these points.
CLOSE = 5.0
# Within this chance of a sure result the match hides what a move costs, so the deal's points count too.
LOPSIDED = 0.1


def loss_beside(analysis: Analysis, action: Action, other: Action) -> Loss:
    """In the chance to win the match, or in the deal's points where those teach more."""
    own, others = analysis.option(action), analysis.option(other)
    for_match = Loss(max(0.0, own.loss - others.loss), max(own.noise, others.noise))
    # Far ahead, a timid bid gives up points that nobody needs.
    is_ahead = others.win > 1 - LOPSIDED and analysis.view.phase is Phase.PLAYING
    if not (is_ahead or others.win < LOPSIDED) or others.loss - own.loss > NEGLIGIBLE:
        return for_match
    played, better = analysis.on_same_deals(action, other)
    for_deal = Loss(max(0.0, better.worth - played.worth), max(own.worth_noise, others.worth_noise))
    return max(for_match, for_deal, key=lambda loss: max(0.0, beyond_doubt(loss)))


def beyond_doubt(loss: Loss) -> float:
    """The points that are lost even if the search has erred."""
    return loss.points - NOISE_MARGIN * loss.noise


def is_clear(loss: Loss) -> bool:
    return loss.points >= max(NEGLIGIBLE, NOISE_MARGIN * loss.noise)


def is_close(loss: Loss) -> bool:
    return loss.points < CLOSE and not is_clear(loss)
