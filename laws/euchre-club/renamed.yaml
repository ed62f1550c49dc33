# Rules of 0.1.0 that said nothing, with those that do their work. A club's rules may still name them.
renamed:
  exposed.withheld: exposed-card-withheld.otherwise
  wrong-count.dealt: wrong-number-of-cards.dealt
  wrong-count.defective-trick: wrong-number-of-cards.defective-trick
  wrong-count.imperfect-pack: wrong-number-of-cards.imperfect-pack
  wrong-count.no-discard: wrong-number-of-cards.no-discard
