# Rules of 0.1.0 that said nothing, with those that do their work. A club's rules may still name them.
renamed:
  deal-card.dealer-accepts: dealer-redeal.deal-stands
  deal-card.dealer-redeals: dealer-redeal.new-deal
  deal-card.opponents-accept: opponents-redeal.deal-stands
  deal-card.opponents-redeal: opponents-redeal.new-deal
  honours.all-in-hand: honour-mislaid.otherwise
  misdeal.hands-not-disputed: hands-allotted.otherwise
  revoke.abandoned-addition-chosen: abandoned-revoke-choice.add-points
  revoke.abandoned-deduction-chosen: abandoned-revoke-choice.deduct-points
  revoke.addition-chosen: revoke-choice.add-points
  revoke.deduction-chosen: revoke-choice.deduct-points
  revoke.tricks-chosen: revoke-choice.take-tricks
