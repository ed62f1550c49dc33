# Rules of 0.1.0 that said nothing, with those that do their work. A club's rules may still name them.
renamed:
  revoke.dummy-spoke-after-hand: when-dummy-spoke.hand-over
  revoke.dummy-spoke-in-play: when-dummy-spoke.trick-open
