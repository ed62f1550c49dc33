# Rules of 0.1.0 that said nothing, with those that do their work. A club's rules may still name them.
renamed:
  doubled-stakes.not-played: doubled-stakes.otherwise
  fine-owed.none: fine-still-owed.otherwise
  high-bid-kitty.none: high-bid-kitty.otherwise
  nap-kitty.none: nap-kitty.otherwise
  revoke-and-faulty.no: revoke-and-faulty-hand.otherwise
