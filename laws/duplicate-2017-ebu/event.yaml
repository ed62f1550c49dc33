# The kind of event is asked once. What follows from it is not asked again.

impossible:
  - why: The two answers disagree on what kind of event it is.
    when:
      - {event-form: [imp-pairs, teams, knockout], final-scoring: matchpoints}
      - {event-form: [pairs, teams, knockout], final-scoring: imp-pairs}
      - {event-form: [pairs, imp-pairs, individual], final-scoring: [teams-of-four, teams-of-eight, teams-of-twelve, point-a-board]}
      - {event-form: [pairs, imp-pairs, individual], substituted-event: teams}
      - {event-form: [teams, knockout], substituted-event: [one-session, several-sessions, qualifier, final, online]}
      - {event-form: [pairs, imp-pairs, individual], turned-board-scoring: [other-table, teams]}
      - {event-form: [pairs, imp-pairs, individual], result-without-method: other-table}
      - {event-form: [pairs, imp-pairs, individual], session-of-board: stanzas}
      - {event-form: teams, withdrawal-point: knockout}
      - {event-form: knockout, withdrawal-point: [all-play-all-early, all-play-all-late]}
      - {event-form: knockout, lateness-effect: [boards-missed, match-missed]}
      - {played-online: no, substituted-event: online}
      - {played-online: no, session-of-board: bbo}
