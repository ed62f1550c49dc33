# Rules of 0.1.0 that said nothing, with those that do their work. A club's rules may still name them.
renamed:
  ebu.guide-attendance: penalty-guide.attendance
  ebu.guide-behaviour: penalty-guide.behaviour
  ebu.guide-ethics: penalty-guide.ethics
  ebu.guide-procedure: penalty-guide.procedure
  ebu.guide-running: penalty-guide.running
  ebu.leaver-knocked-out: [ebu.leaver-disqualified, ebu.leaver-excused, ebu.leaver-reported]
  ebu.scoring-error-by-law: late-scoring-error.otherwise
