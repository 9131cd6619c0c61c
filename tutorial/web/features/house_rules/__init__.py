"""The form that sets any option of the rules, and gives a link to share them."""
