# Rules of 0.1.0 that said nothing, with those that do their work. A club's rules may still name them.
renamed:
  attention.partner-to-play: drawing-attention.otherwise
  lead.opponents-choose: false-lead.otherwise
