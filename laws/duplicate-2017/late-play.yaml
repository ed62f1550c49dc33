# An irregularity in the play, raised when the board is over.

facts:
  late-play-complaint:
    ask: What is the complaint now?
    law: 92B
    help: No card can be taken back once the board is over. If there are several complaints, rule on each in turn.
    choices:
      nothing: {label: Only that it happened, means: Nothing is raised but the irregularity itself}
      information: {label: A player used the sight of a card or call that was taken back, law: 16C3}
      penalty-card: {label: A penalty card helped the defenders, law: 50E}
      foreseen: {label: The offenders gained from it in some other way, law: 72C}
      revoke: {label: "A player did not follow suit, obey a restriction or play a penalty card", law: "64"}
      card-count: {label: "A trick had a card too many, or too few", law: "67"}
      misinformed: {label: A card was played on a wrong explanation, law: 47E2(b)}
      own-ruling: {label: The players made their own ruling, law: [10B, 11A]}
      wrong-ruling: {label: A director's ruling was wrong, law: 82C}

impossible:
  - why: Play is over, and the hands are put away, once the board is scored.
    when:
      - {board-scored: yes, revoke-hands-returned: no}
      - {board-scored: yes, exposure-time: auction}
      - {board-scored: yes, restricted-lead: not-made}
      - {board-scored: yes, penalty-card-question: [new, owner-to-play, partner-on-lead]}
      - {board-scored: yes, withdrawn-call-lead-stage: [first-lead, not-yet]}

late-rulings:
  lead-out-of-turn: {decision: late-lead, when: {play-over: yes}}
  opening-lead-out-of-turn: {decision: late-play, when: {play-over: yes}}
  opening-lead-procedure: {decision: late-play, when: {play-over: yes}}
  premature-play: {decision: late-play, when: {play-over: yes}}
  simultaneous-plays: {decision: late-play, when: {play-over: yes}}
  fifth-card: {decision: late-play, when: {play-over: yes}}
  retract-card: {decision: late-play, when: {play-over: yes}}
  incomplete-designation: {decision: late-play, when: {play-over: yes}}
  lead-restriction: {decision: late-play, when: {play-over: yes}}
  withdrawn-call-lead-restriction: {decision: late-play, when: {play-over: yes}}
  penalty-card-not-played: {decision: late-play, when: {play-over: yes}}
  card-played: {decision: late-card, when: {play-over: yes}}
  exposed-card: {decision: late-exposed-card, when: {play-over: yes}}
  penalty-card:
    decision: late-penalty-card
    when: {play-over: yes, penalty-card-question: [new, owner-to-play, partner-on-lead, not-played]}
  dummy-wrong-card:
    decision: late-dummy-wrong-card
    when: {play-over: yes, wrong-card-too-late: no}
  dummy-infraction:
    decision: late-dummy-infraction
    when:
      - {play-over: yes, dummy-action: pointed-out, dummy-spoke-when: first}
      - {play-over: yes, dummy-action: [warned, asked-declarer, looked]}
  revoke:
    decision: late-revoke
    when:
      - {play-over: yes, since-revoke: [nothing, told-to-play], revoke-trick-twelve: no}
      - {revoke-raised-late: yes, since-revoke: [nothing, told-to-play, opponent-claimed]}
  revoke-tally: late-revoke-tally
  revoke-inquiry:
    decision: late-revoke-inquiry
    when: {play-over: yes, revoke-inquiry: suspected, since-revoke: [nothing, told-to-play], revoke-trick-twelve: no}
  trick-inspection:
    decision: late-trick-inspection
    when:
      - {play-over: yes, trick-request: [last-trick, own-card, earlier-trick]}
      - {play-over: yes, wrong-hand-called: no}
      - {play-over: yes, missing-card-noticed: [before-lead, in-play]}
      - {play-over: yes, defective-trick-noticed: [at-once, in-play]}
  claim: late-claim
  concession: late-concession
  claim-agreement-withdrawn: late-claim-agreement
  disputed-score: late-disputed-score

decisions:
  late-play:
    title: An irregularity in the play of a board that is scored
    ask: [ruling-request-time]
    rules:
      - {id: late.play-out-of-time, when: {ruling-request-time: too-late}, then: ruling-out-of-time}
      - id: late.play
        when: {ruling-request-time: [during-play, in-time]}
        then: play-beyond-repair

  play-beyond-repair:
    title: What is left once no card can be taken back
    ask: [late-play-complaint]
    rules:
      - id: late.play-stands
        when: {late-play-complaint: nothing}
        law: [11A, 12B2]
        authority: Our reading of Law 11A
        say: The board is over, so it is too late to change a card or to restrict anyone. The score stands.
        also:
          - {law: [53A, 60A1], do: A lead or play out of turn is accepted once the next opponent plays to it.}
      - {id: late.play-information, when: {late-play-complaint: information}, law: 16C3, then: [poll-players, use-of-withdrawn-action]}
      - {id: late.play-penalty-card, when: {late-play-complaint: penalty-card}, law: 50E, then: penalty-card-damage}
      - {id: late.play-foreseen, when: {late-play-complaint: foreseen}, law: 72C, then: could-have-known-test}
      - id: late.play-revoke
        when: {late-play-complaint: revoke}
        law: [61A, 63A1]
        do: From here on, the offender is the player who revoked.
        then: {decision: late-revoker, with: {both-sides-played-past-revoke: yes, other-revoke-established: yes}, without: offender-seat}
      - id: late.play-card-count
        when: {late-play-complaint: card-count}
        law: "67"
        then: {decision: defective-trick, with: {defective-trick-noticed: after-play, since-revoke: played, both-sides-played-past-revoke: yes, other-revoke-established: yes}}
      - {id: late.play-misinformed, when: {late-play-complaint: misinformed}, then: misinformation-on-finished-board}
      - id: late.play-own-ruling
        when: {late-play-complaint: own-ruling}
        law: 10A
        then: {decision: own-ruling-reviewed, with: {play-over: yes}}
      - id: late.play-wrong-ruling
        when: {late-play-complaint: wrong-ruling}
        then: {decision: director-error, with: {wrong-ruling-board: finished}}

  late-lead:
    title: A lead out of turn on a board that is scored
    ask: [ruling-request-time, wrong-lead, last-trick-lead, claim-in-correction-period]
    rules:
      - {id: late.lead, then: late-play}
      - id: late.lead-declarer-gained
        overrides: late.lead
        when: {ruling-request-time: [during-play, in-time], wrong-lead: declarer-gained}
        law: 55C
        then: declarer-lead-gain
      - id: late.last-trick
        overrides: late.lead
        when:
          - {ruling-request-time: [during-play, in-time], wrong-lead: later, last-trick-lead: yes}
          - {wrong-lead: later, last-trick-lead: yes, claim-in-correction-period: yes}
        law: [53A fn, 79C1]
        authority: WBF Commentary
        say: A wrong lead cannot change who wins the last trick. I will score that trick as if the correct hand had led.

  late-exposed-card:
    title: A card was exposed on a board that is scored
    ask: [ruling-request-time, exposure-time]
    rules:
      - {id: late.exposed-in-play, when: [{ruling-request-time: too-late}, {exposure-time: play}], then: late-card}
      - id: late.exposed-card
        when: {ruling-request-time: [during-play, in-time], exposure-time: [auction, before-lead, auction-over]}
        then: play-beyond-repair
      - id: late.exposed-before-auction
        when: {ruling-request-time: [during-play, in-time], exposure-time: before-auction}
        law: 16D1
        then: {decision: extraneous-information, with: {extraneous-stage: finished}}
      - id: late.exposure-settled
        when: {ruling-request-time: [during-play, in-time], exposure-time: settled}
        law: 10A
        then: {decision: own-ruling-reviewed, with: {play-over: yes, own-ruling-on-revoke: no}}

  late-card:
    title: Whether a card was played, on a board that is scored
    ask: [ruling-request-time, offender, declarer-exposure, dummy-card-question]
    rules:
      - {id: late.card, when: {ruling-request-time: [during-play, in-time]}, then: play-beyond-repair}
      - id: late.card-out-of-time
        any-of: late.card-stands
        when: {ruling-request-time: too-late}
        law: [92B, 81C3]
        say: The time for rulings has run out, so the score stands.
      - id: late.declarers-card
        any-of: late.card-stands
        overrides: late.card
        when: {offender: declarer, declarer-exposure: [dropped, shown]}
        law: [48A, 45C2]
        say: That card was not played, and {declarer} never has a penalty card. The score stands.
      - id: late.dummys-wrong-card
        overrides: late.card
        when: {ruling-request-time: [during-play, in-time], offender: dummy, dummy-card-question: wrong-card}
        then: late-dummy-wrong-card
      - id: late.dummy-indicated
        overrides: late.card
        when: {ruling-request-time: [during-play, in-time], offender: dummy, dummy-card-question: indicated}
        law: 45F
        then: dummy-suggestion-damage

  late-penalty-card:
    title: A penalty card on a board that is scored
    ask: [ruling-request-time, penalty-card-question]
    rules:
      - {id: late.penalty-card, then: late-play}
      - id: late.penalty-card-helped
        overrides: late.penalty-card
        when: {ruling-request-time: [during-play, in-time], penalty-card-question: [information, after-play]}
        law: 50E
        then: penalty-card-damage
      - id: late.penalty-card-settled
        overrides: late.penalty-card
        when: {ruling-request-time: [during-play, in-time], penalty-card-question: settled}
        law: 10A
        then: {decision: own-ruling-reviewed, with: {play-over: yes, own-ruling-on-revoke: no}}

  late-dummy-wrong-card:
    title: Dummy played the wrong card on a board that is scored
    ask: [ruling-request-time]
    rules:
      - {id: late.dummy-wrong-card-out-of-time, when: {ruling-request-time: too-late}, then: ruling-out-of-time}
      - id: late.dummy-wrong-card
        when: {ruling-request-time: [during-play, in-time]}
        then: {decision: dummy-wrong-card, with: {wrong-card-too-late: yes, other-revoke-established: yes}}

  late-dummy-infraction:
    title: Something that dummy did on a board that is scored
    ask: [ruling-request-time, dummy-action, dummy-spoke-when, dummy-rights-lost, offender]
    asking: {offender: "Whose irregularity did dummy point out?"}
    rules:
      - {id: late.dummy-out-of-time, when: {ruling-request-time: too-late}, then: ruling-out-of-time}
      - {id: late.dummy, when: {ruling-request-time: [during-play, in-time]}, then: play-beyond-repair}
      - id: late.dummy-hint
        overrides: late.dummy
        when:
          - {ruling-request-time: [during-play, in-time], dummy-action: [commented, indicated-card]}
          - {ruling-request-time: [during-play, in-time], dummy-action: pointed-out, dummy-spoke-when: [after-another, after-play]}
        then: {decision: dummy-infraction, with: {play-over: yes}}
      - id: late.dummy-may-have-helped
        overrides: late.dummy
        when: {ruling-request-time: [during-play, in-time], dummy-action: [warned, turned-card, looked]}
        law: [43A1(c), 16B1]
        then: dummy-hint-damage
      - id: late.dummy-without-rights
        overrides: late.dummy
        when:
          - {ruling-request-time: [during-play, in-time], dummy-action: pointed-out, dummy-spoke-when: first, dummy-rights-lost: yes, offender: defender}
          - {ruling-request-time: [during-play, in-time], dummy-action: asked-defender, dummy-rights-lost: yes}
        law: [43B3, 43A2]
        say: Dummy had seen another hand and then spoke first, so the declaring side gets nothing for the defenders' irregularity.
        then: [dummy-liable, defenders-gained-unrectified]

  late-revoke:
    title: A revoke on a board that is scored
    ask: [ruling-request-time, since-revoke, revoke-raised-late, played-on-uncorrected, claim-agreement-established]
    asking: {played-on-uncorrected: "Did {offenders} then play on, leaving the revoke uncorrected?"}
    rules:
      - {id: late.revoke-out-of-time, when: {ruling-request-time: too-late}, then: ruling-out-of-time}
      - id: late.revoke
        when: {ruling-request-time: [during-play, in-time], since-revoke: [played, named, claimed, accepted-claim]}
        then: {decision: revoke-ruling, with: {both-sides-played-past-revoke: yes, other-revoke-established: yes}}
      - id: late.revoke-found-afterwards
        when: {ruling-request-time: [during-play, in-time], since-revoke: [nothing, told-to-play], revoke-raised-late: yes}
        law: [63A, 61A]
        then: {decision: revoke-established, with: {both-sides-played-past-revoke: yes, other-revoke-established: yes}}
      - id: late.revoke-corrected
        when: {ruling-request-time: [during-play, in-time], since-revoke: [nothing, told-to-play], revoke-raised-late: no, played-on-uncorrected: no}
        law: [62A, 64A]
        say: The revoke was corrected in time, so no trick is transferred.
        then: play-beyond-repair
      - id: late.revoke-left-uncorrected
        when: {ruling-request-time: [during-play, in-time], since-revoke: [nothing, told-to-play], revoke-raised-late: no, played-on-uncorrected: yes}
        law: [11A, 62A]
        authority: WBF Commentary
        say: The revoke was noticed in time and should have been corrected. You played on without calling me, so no trick is transferred.
        then: late-call-gain
      - id: late.revoke-claim-agreed
        when:
          - {ruling-request-time: [during-play, in-time], since-revoke: opponent-claimed, claim-agreement-established: yes}
          - {ruling-request-time: [during-play, in-time], since-revoke: opponent-claimed, revoke-raised-late: yes}
        then: {decision: revoke-ruling, with: {since-revoke: accepted-claim, both-sides-played-past-revoke: yes, other-revoke-established: yes}}
      - id: late.revoke-before-claim
        when: {ruling-request-time: [during-play, in-time], since-revoke: opponent-claimed, revoke-raised-late: no, claim-agreement-established: no}
        law: [63A4, 69A, 70A]
        authority: WBF minute, 2010
        say: >-
          An opponent's claim does not make the revoke final, so no trick is transferred. I will settle the claim as if the
          revoke had been corrected. Doubtful points go against the side that revoked.
        then: claim-after-revoke

  late-revoke-tally:
    title: Counting several revokes on a board that is scored
    ask: [ruling-request-time, revoke-raised-late]
    asking: {revoke-raised-late: "Did this revoke first come up after the other side had called on a later board, or after the round?"}
    rules:
      - {id: late.tally-out-of-time, when: {ruling-request-time: too-late}, then: ruling-out-of-time}
      - {id: late.tally, when: {ruling-request-time: [during-play, in-time], revoke-raised-late: no}, then: revoke-tally}
      - id: late.tally-no-transfer
        when: {ruling-request-time: [during-play, in-time], revoke-raised-late: yes}
        law: [64B4, 64B5]
        say: This revoke came up too late for an automatic transfer of tricks.
        then: {decision: revoke-damage, with: {other-revoke: no}}

  late-revoke-inquiry:
    title: A question about following suit on a board that is scored
    ask: [revoke-inquiry, ruling-request-time, could-have-complied]
    rules:
      - {id: late.revoke-inquiry, then: late-revoke}
      - id: late.no-revoke
        overrides: late.revoke-inquiry
        when: {ruling-request-time: [during-play, in-time], could-have-complied: no}
        law: [61A, 44D]
        say: There was no revoke, so no trick is transferred.
        follow-ups:
          - {when: If a question about it may have told partner something, say: I will rule on that., law: 16B1, irregularity: unauthorized-information}
      - {id: late.trick-winner, overrides: late.no-revoke, when: {revoke-inquiry: trick-winner}, law: 79B, then: disputed-tricks}

  late-trick-inspection:
    title: Looking at the tricks of a board that is scored
    ask: [trick-request, ruling-request-time]
    rules:
      - {id: late.inspection-out-of-time, when: {ruling-request-time: too-late}, then: ruling-out-of-time}
      - {id: late.inspection, when: {ruling-request-time: [during-play, in-time]}, law: 66D, then: inspection-after-play}
      - id: late.pointing-remark
        overrides: late.inspection
        when: {ruling-request-time: [during-play, in-time], trick-request: pointed-wrongly}
        then: trick-inspection
      - id: late.inspection-wrong-count
        overrides: [late.inspection, late.inspection-out-of-time]
        when: {trick-request: wrong-count}
        law: "67"
        then: late-card-count

  # Laws 69B and 71 go by the correction period. Everything else about a claim goes by the time for rulings.
  late-claim:
    title: A claim on a board that is scored
    ask: [ruling-request-time, claim-revoke-found]
    asking: {offender-seat: "If there was a revoke, where does the player sit who made it?"}
    rules:
      - {id: late.claim, when: {ruling-request-time: [during-play, in-time]}, then: claim-on-finished-board}
      - id: late.claim-reopened
        when: {ruling-request-time: too-late, claim-revoke-found: no}
        law: 69A
        then: [claim-reopened, right-of-appeal, appeal-after-late-ruling]
      - {id: late.claim-revoke-out-of-time, when: {ruling-request-time: too-late, claim-revoke-found: yes}, then: ruling-out-of-time}

  claim-on-finished-board:
    title: Whether the result came from the claim or from play
    ask: [claim-played-on, claim-agreement-established, claim-revoke-found, concession-partner-objected, claim-denied, claim-act, claim-playing-on]
    rules:
      - id: late.claim-decided-result
        then: {decision: claim, with: {concession-partner-objected: no, both-sides-played-past-revoke: yes, other-revoke-established: yes}}
      - id: late.claim-revoke
        overrides: late.claim-decided-result
        when: {claim-revoke-found: yes, claim-agreement-established: no}
        then: {decision: late-revoke, with: {revoke-claim-disputed: yes}}
      - id: late.claim-played-out
        overrides: late.claim-revoke
        when: {claim-played-on: yes, claim-playing-on: [all-agreed, asking-leave]}
        law: [68D2(b)(ii), 68D2(b)(i)]
        say: All four of you agreed to play on, so the claim was wiped out. The result of the play stands.
        penalty: [{kind: settle-claim, outcome: void}]
        then: revoke-in-play-after-claim
      - id: late.no-claim
        overrides: late.claim-played-out
        when: [{concession-partner-objected: yes}, {claim-denied: yes, claim-act: [current-trick, not-meant, remark, dummy]}]
        law: [68A, 68B2, 16B1]
        say: Nothing was claimed or conceded, so the tricks count as played. I will look at whether anyone used what was said or shown.
        then: [use-of-information, revoke-in-play-after-claim]

  revoke-in-play-after-claim:
    title: A revoke on a board that was played out in spite of a claim
    ask: [claim-revoke-found]
    rules:
      - {id: late.played-out-no-revoke, when: {claim-revoke-found: no}}
      - id: late.played-out-revoke
        when: {claim-revoke-found: yes}
        say: That leaves the revoke, which can still change the score.
        law: 64C1
        then: {decision: late-revoke, with: {revoke-claim-disputed: no}}

  late-concession:
    title: A concession on a board that is scored
    ask: [ruling-request-time, concession-partner-objected, claim-played-on, claim-revoke-found, claim-denied]
    asking: {offender-seat: "If there was a revoke, where does the player sit who made it?"}
    rules:
      - {id: late.concession-in-time, when: {ruling-request-time: [during-play, in-time]}, law: 68B1, then: concession-cancelled}
      - id: late.concession
        when: {ruling-request-time: too-late}
        law: 68B1
        then: [concession-cancelled, right-of-appeal, appeal-after-late-ruling]
      - id: late.concession-complicated
        overrides: late.concession-in-time
        when:
          - {ruling-request-time: [during-play, in-time], concession-partner-objected: yes}
          - {ruling-request-time: [during-play, in-time], claim-played-on: yes}
          - {ruling-request-time: [during-play, in-time], claim-revoke-found: yes}
          - {ruling-request-time: [during-play, in-time], claim-denied: yes}
        then: claim-on-finished-board

  late-claim-agreement:
    title: Second thoughts about a claim on a board that is scored
    ask: [ruling-request-time, claim-agreement-established]
    asking:
      offender-seat: If there was a revoke, where does the player sit who made it?
      claim-agreement-established: "Before objecting, had that side called on a later board, or had the round ended?"
    rules:
      - {id: late.agreement, when: [{ruling-request-time: too-late}, {claim-agreement-established: no}], law: 69A, then: late-claim}
      - id: late.agreement-established
        when: {ruling-request-time: [during-play, in-time], claim-agreement-established: yes}
        then: {decision: claim-agreement-withdrawn, with: {both-sides-played-past-revoke: yes, other-revoke-established: yes}}

  # The other disputes ask about the correction period themselves.
  late-disputed-score:
    title: A dispute about a score that is recorded
    ask: [score-dispute, claim-reopened-by]
    rules:
      - {id: late.score, then: disputed-score}
      - id: late.score-after-claim
        overrides: late.score
        when: {score-dispute: claimed-tricks, claim-reopened-by: opponents}
        law: 79B1
        then: late-claim-agreement
