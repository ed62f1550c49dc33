# A call that comes after the board is scored. Nothing can be put right at the table, and each remedy has its own period.
# Here are the shared facts and the complaints about information. The late-*.yaml files hold the auction, the play and the board.

facts:
  board-scored:
    ask: Has the board been scored?
    type: yes-no
    yes: Already scored
    no: The board has not been scored

impossible:
  - why: A board is scored, and the time for rulings runs, only after play.
    when:
      - {board-scored: yes, play-over: no}
      - {board-scored: yes, ruling-request-time: during-play}
      - {ruling-request-time: [in-time, too-late], play-over: no}
  - why: The auction and play are over once the board is scored.
    when:
      - {board-scored: yes, misinformation-stage: [at-once, auction, before-lead, play]}
      - {board-scored: yes, extraneous-stage: [before-auction, in-progress]}
  - why: The time for rulings runs out only after the round has ended.
    when: {ruling-request-time: too-late, score-query-time: in-round}

late-rulings:
  unauthorized-information:
    decision: late-unauthorized-information
    when: {play-over: yes, information-source: outside, extraneous-stage: [before-auction, in-progress]}
  extraneous-information:
    decision: late-extraneous-information
    when: {play-over: yes, extraneous-stage: [before-auction, in-progress]}
  misinformation:
    decision: late-misinformation
    when: {play-over: yes, misinformation-stage: [at-once, auction, before-lead, play]}
  deception:
    decision: late-deception
    when: {play-over: yes, misled-by: explanation, misinformation-stage: [at-once, auction, before-lead, play]}
  question-about-call:
    decision: late-question
    when:
      - {play-over: yes, answer-problem: forgotten}
      - {play-over: yes, answer-problem: wrong, misinformation-stage: [at-once, auction, before-lead, play]}
  memory-aid: late-memory-aid
  psychic-call: late-psychic-call
  illegal-method: late-illegal-method
  could-have-known: late-could-have-known
  deliberate-infraction: late-deliberate-infraction
  own-ruling:
    decision: late-own-ruling
    when: {play-over: yes, before-director-called: [offender-corrected, consulted, nothing]}
  waiver: late-waiver
  disputed-facts: late-disputed-facts
  director-error: late-director-error
  director-powers: late-director-powers
  adjusted-score: late-adjusted-score
  spectator: late-spectator
  conduct:
    decision: late-conduct
    when: {play-over: yes, extraneous-stage: [before-auction, in-progress]}
  procedural-penalty: late-procedural-penalty

decisions:
  late-unauthorized-information:
    title: Unauthorized information on a board that is scored
    ask: [ruling-request-time]
    rules:
      - {id: late.unauthorized-information-out-of-time, when: {ruling-request-time: too-late}, then: ruling-out-of-time}
      - id: late.unauthorized-information
        when: {ruling-request-time: [during-play, in-time]}
        then: {decision: unauthorized-information, with: {extraneous-stage: finished}}

  late-extraneous-information:
    title: Information gained by accident, on a board that is scored
    ask: [ruling-request-time]
    rules:
      - {id: late.extraneous-information-out-of-time, when: {ruling-request-time: too-late}, then: ruling-out-of-time}
      - id: late.extraneous-information
        when: {ruling-request-time: [during-play, in-time]}
        then: {decision: extraneous-information, with: {extraneous-stage: finished}}

  late-misinformation:
    title: A wrong explanation on a board that is scored
    ask: [ruling-request-time]
    rules:
      - {id: late.misinformation-out-of-time, when: {ruling-request-time: too-late}, then: ruling-out-of-time}
      - id: late.misinformation
        when: {ruling-request-time: [during-play, in-time]}
        then: {decision: misinformation, with: {misinformation-stage: after-play}}

  late-deception:
    title: A player was misled on a board that is scored
    ask: [ruling-request-time]
    rules:
      - {id: late.deception-out-of-time, when: {ruling-request-time: too-late}, then: ruling-out-of-time}
      - id: late.deception
        when: {ruling-request-time: [during-play, in-time]}
        then: {decision: deception, with: {misinformation-stage: after-play}}

  late-question:
    title: A question or an answer on a board that is scored
    ask: [ruling-request-time, question-issue, question-problem]
    rules:
      - {id: late.question-out-of-time, when: {ruling-request-time: too-late}, then: ruling-out-of-time}
      - {id: late.question, when: {ruling-request-time: [during-play, in-time], question-issue: question}, then: asking-about-call}
      - id: late.question-to-trap
        overrides: late.question
        when: {ruling-request-time: [during-play, in-time], question-issue: question, question-problem: to-trap}
        then: [asking-about-call, late-damage]
      - id: late.answer
        when: {ruling-request-time: [during-play, in-time], question-issue: answer}
        law: 20F6
        then: {decision: misinformation, with: {misinformation-stage: after-play}}

  late-memory-aid:
    title: An aid to memory on a board that is scored
    ask: [ruling-request-time, aid-consulted, aid-moment]
    rules:
      - {id: late.memory-aid-out-of-time, when: {ruling-request-time: too-late}, then: ruling-out-of-time}
      - {id: late.memory-aid, when: {ruling-request-time: [during-play, in-time]}, then: memory-aid}
      - id: late.memory-aid-used
        overrides: late.memory-aid
        when:
          - {ruling-request-time: [during-play, in-time], aid-consulted: own-card, aid-moment: [before-auction, own-turn, other-turn, defending-before-lead, to-answer]}
          - {ruling-request-time: [during-play, in-time], aid-consulted: other-aid, aid-moment: [own-turn, other-turn, declaring-before-lead, defending-before-lead]}
        then: [memory-aid, late-damage]

  late-psychic-call:
    title: A psychic call on a board that is scored
    ask: [ruling-request-time]
    rules:
      - {id: late.psychic-call-out-of-time, when: {ruling-request-time: too-late}, then: ruling-out-of-time}
      - id: late.psychic-call
        when: {ruling-request-time: [during-play, in-time]}
        then: psychic-call

  late-illegal-method:
    title: A method that is not allowed, on a board that is scored
    ask: [ruling-request-time]
    rules:
      - {id: late.illegal-method-out-of-time, when: {ruling-request-time: too-late}, then: ruling-out-of-time}
      - id: late.illegal-method
        when: {ruling-request-time: [during-play, in-time]}
        then: illegal-method

  late-could-have-known:
    title: A gain from an irregularity on a board that is scored
    ask: [ruling-request-time]
    rules:
      - {id: late.could-have-known-out-of-time, when: {ruling-request-time: too-late}, then: ruling-out-of-time}
      - id: late.could-have-known
        when: {ruling-request-time: [during-play, in-time]}
        then: could-have-known

  late-deliberate-infraction:
    title: A deliberate or hidden infraction on a board that is scored
    ask: [ruling-request-time]
    rules:
      - {id: late.deliberate-infraction-out-of-time, when: {ruling-request-time: too-late}, then: ruling-out-of-time}
      - id: late.deliberate-infraction
        when: {ruling-request-time: [during-play, in-time]}
        then: deliberate-infraction

  late-waiver:
    title: A waiver on a board that is scored
    ask: [ruling-request-time, waiver-asked-by]
    rules:
      - {id: late.waiver-out-of-time, when: {ruling-request-time: too-late}, then: ruling-out-of-time}
      - id: late.no-waiver
        when: {ruling-request-time: [during-play, in-time]}
        law: [81C5, 12B2]
        say: Now that the board is over, I may waive a penalty only if the other side asks me to. The score stands.
      - {id: late.waiver, overrides: late.no-waiver, when: {ruling-request-time: [during-play, in-time], waiver-asked-by: [non-offenders, already-waived]}, then: waiver}

  late-damage:
    title: Damage from something for which the Laws give no rectification
    rules:
      - {id: late.damage, law: 12A1, then: {decision: adjustment-for-damage, with: {adjustment-ground: no-rectification}}}

  late-own-ruling:
    title: The table did not call until the board was over
    ask: [ruling-request-time, before-director-called]
    rules:
      - {id: late.own-ruling-out-of-time, when: {ruling-request-time: too-late, before-director-called: [offender-corrected, consulted, nothing]}, then: ruling-out-of-time}
      - {id: late.own-ruling, when: {before-director-called: [own-ruling, played-on]}, then: director-called-late}
      - id: late.own-correction
        when: {ruling-request-time: [during-play, in-time], before-director-called: [offender-corrected, nothing]}
        law: [11A, 9B1(a)]
        then: {decision: late-call-rights, with: {play-over: yes}}
      - id: late.choice-made-with-help
        when: {ruling-request-time: [during-play, in-time], before-director-called: consulted}
        law: [10C2, 16B1]
        authority: Our reading of Laws 10C2 and 16B1
        say: That choice had to be made without help from partner. It cannot be made again, so I will look at whether the help gained anything.
        then: use-of-information

  late-disputed-facts:
    title: Finding the facts on a board that is scored
    ask: [ruling-request-time, facts-agreed, facts-found, law-provides]
    rules:
      - {id: late.facts-out-of-time, when: {ruling-request-time: too-late}, then: ruling-out-of-time}
      - id: late.facts-not-found
        when: {ruling-request-time: [during-play, in-time], facts-agreed: no, facts-found: no}
        law: [85B, 85A1]
        authority: Our reading of Law 85B
        say: I cannot establish what happened, so I have no ground to change the score.
      - id: late.facts-harmless
        when:
          - {ruling-request-time: [during-play, in-time], facts-agreed: yes, law-provides: nothing}
          - {ruling-request-time: [during-play, in-time], facts-found: yes, law-provides: nothing}
        law: 84A
        say: There is nothing to put right, so the score stands.
      - id: late.facts-damage
        when:
          - {ruling-request-time: [during-play, in-time], facts-agreed: yes, law-provides: possible-damage}
          - {ruling-request-time: [during-play, in-time], facts-found: yes, law-provides: possible-damage}
        then: disputed-facts
      - id: late.facts-rectification
        when:
          - {ruling-request-time: [during-play, in-time], facts-agreed: yes, law-provides: [rectification, option]}
          - {ruling-request-time: [during-play, in-time], facts-found: yes, law-provides: [rectification, option]}
        law: [84B, 85A2]
        do: >-
          No call, card or choice can be changed now. Start that irregularity's own ruling, and answer that the board is
          scored. It gives whatever its law still allows.

  # Law 81C3 names both periods, so a wrong ruling can be put right while either is open.
  late-director-error:
    title: A wrong ruling on a board that is scored
    ask: [ruling-request-time, wrong-ruling-board, claim-in-correction-period]
    rules:
      - id: late.director-error
        when: {ruling-request-time: [during-play, in-time], wrong-ruling-board: [finished, abandoned]}
        then: director-error
      - id: late.director-error-played-out
        when: {ruling-request-time: [during-play, in-time], wrong-ruling-board: playing}
        then: {decision: director-error, with: {wrong-ruling-board: finished}}
      - id: late.director-error-in-correction-period
        when: {ruling-request-time: too-late, claim-in-correction-period: yes}
        law: [81C3, 79C1]
        then: [{decision: director-error, with: {wrong-ruling-board: finished}}, right-of-appeal, appeal-after-late-ruling]
      - id: late.director-error-out-of-time
        overrides: late.director-error-in-correction-period
        when: [{wrong-ruling-board: too-late}, {ruling-request-time: too-late, claim-in-correction-period: no}]
        then: {decision: director-error, with: {wrong-ruling-board: too-late}}

  late-director-powers:
    title: What the director may do about a board that is scored
    ask: [power-in-question]
    rules:
      - {id: late.powers, then: director-powers}
      - {id: late.powers-waiver, overrides: late.powers, when: {power-in-question: waiver}, law: 81C5, then: late-waiver}

  late-adjusted-score:
    title: Adjusting the score of a board that is scored
    ask: [adjustment-ground]
    rules:
      - {id: late.adjustment, then: adjustment-ground}
      - {id: late.adjustment-for-error, overrides: late.adjustment, when: {adjustment-ground: director-error}, law: 12A3, then: late-director-error}
      - {id: late.adjustment-no-result, overrides: late.adjustment, when: {adjustment-ground: no-result}, law: 12A2, then: late-unplayed-board}

  late-spectator:
    title: A spectator and a board that is scored
    ask: [spectator-act]
    rules:
      - {id: late.spectator, then: spectator}
      - {id: late.spectator-caused, overrides: late.spectator, when: {spectator-act: [caused, spilled]}, law: 76C2, then: late-play}

  late-conduct:
    title: Conduct on a board that is scored
    ask: [ruling-request-time, misconduct]
    rules:
      - id: late.conduct
        when: [{ruling-request-time: [during-play, in-time]}, {misconduct: cheating}]
        then: {decision: conduct, with: {extraneous-stage: finished}}
      - id: late.conduct-out-of-time
        when:
          ruling-request-time: too-late
          misconduct: [rude, rude-to-director, comments, uneven, unsettling, staring, saw-card, inattentive]
        then: [ruling-out-of-time, late-penalty]

  late-procedural-penalty:
    title: An offence against procedure on a board that is scored
    ask: [ruling-request-time]
    rules:
      - {id: late.procedure-out-of-time, when: {ruling-request-time: too-late}, then: [ruling-out-of-time, late-penalty]}
      - {id: late.procedure, when: {ruling-request-time: [during-play, in-time]}, then: procedural-offence}

  late-penalty:
    title: A penalty after the time for rulings
    rules:
      - id: late.penalty
        law: [81C7, 90A, 91A]
        authority: Our reading of Laws 81C3 and 92B
        do: >-
          The laws on penalties set no time of their own. We treat a penalty in points like any other ruling. You may still
          warn the player, or refer the matter to a committee.
