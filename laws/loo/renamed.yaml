# Rules of 0.1.0 that said nothing, with those that do their work. A club's rules may still name them.
renamed:
  change.declaration: change-of-call.declaration
  change.exchange: change-of-call.exchange
  change.miss: change-of-call.miss
