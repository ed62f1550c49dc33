# Rules of 0.1.0 that said nothing, with those that do their work. A club's rules may still name them.
renamed:
  king.fresh-deal: king-after-correction.otherwise
  king.held: king-announcement.held
  king.not-held: king-announcement.not-held
  king.turned-up: king-announcement.turned-up
  thrown.not-mixed: thrown-cards-mixed.otherwise
