"""Which rows of the weights belong to what. Each feature owns a block, and its value picks a row in it."""

BLOCK = 128

SITUATION_FEATURES = 14
CARD_FEATURES = 9
ROLES = 3  # leading, following suit, void
HAND_FEATURES = 15  # three for each suit, two for the bids heard and one for the rules

SITUATION_ROWS = 0
GATE_ROWS = SITUATION_ROWS + SITUATION_FEATURES * BLOCK
CARD_ROWS = GATE_ROWS + SITUATION_FEATURES * BLOCK
SUIT_ROWS = CARD_ROWS + ROLES * CARD_FEATURES * BLOCK  # three blocks for spades, three for any other suit
AUCTION_ROWS = SUIT_ROWS + 6 * BLOCK
TRICKS_ROW = AUCTION_ROWS + 3 * BLOCK
NIL_ROW = TRICKS_ROW + 1
ROWS = NIL_ROW + 1
