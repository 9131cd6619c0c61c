"""Which rows of the weights belong to what. Each feature owns a block, and its value picks a row in it."""

BLOCK = 128

SITUATION_FEATURES = 15
CARD_FEATURES = 9
ROLES = 3  # leading, following suit, void
HAND_FEATURES = 16  # three for each suit, three for the bids heard and one for the rules

SITUATION_ROWS = 0
GATE_ROWS = SITUATION_ROWS + SITUATION_FEATURES * BLOCK
CARD_ROWS = GATE_ROWS + SITUATION_FEATURES * BLOCK
SUIT_ROWS = CARD_ROWS + ROLES * CARD_FEATURES * BLOCK  # three blocks for spades, three for any other suit
AUCTION_ROWS = SUIT_ROWS + 6 * BLOCK
# A hand after an exchange has the suits' and the auction's rows again: for a nil, and for its partner.
EXCHANGED_ROWS = AUCTION_ROWS + 4 * BLOCK
ROWS_OF_A_HAND = EXCHANGED_ROWS - SUIT_ROWS
TRICKS_ROW = EXCHANGED_ROWS + 2 * ROWS_OF_A_HAND
NIL_ROW = TRICKS_ROW + 1
EXCHANGED_ROW = NIL_ROW + 1
ROWS = EXCHANGED_ROW + 1
