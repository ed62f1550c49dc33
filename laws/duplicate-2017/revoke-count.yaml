# Two or three established revokes by one side. Each is put through Laws 64A and 64B in the order of play, and then they are added up.

facts:
  revokes-made:
    ask: How many times did {offenders} revoke?
    law: 64A
    complete: yes
    help: Count every trick on which either of them revoked. Leave out a revoke that was corrected before they played on.
    choices:
      two: {label: Twice, means: "{Offenders} revoked twice"}
      three: {label: Three times, means: "{Offenders} revoked three times"}
      more: {label: Four times or more, means: "{Offenders} revoked four times or more"}
      counted: {label: I already know how many carry a transfer, means: The revokes that carry a transfer have been counted, rare: yes}
  every-revoke-late:
    ask: Did all the revokes come up that late?
    type: yes-no
    yes: All the revokes came up late
    no: At least one revoke was pointed out in time
    law: [64B4, 64B5]
    help: Answer no if anyone mentioned one of them before {non-offenders} called on the next board, and within the round.
  first-revoke-maker:
    ask: Who made the first revoke?
    law: 64A
    complete: yes
    choices:
      offender: {label: "{Offender}", means: "{Offender} made the first revoke"}
      partner: {label: "{Partner}", means: "{Partner} made the first revoke"}
  revoke-maker:
    ask: Who made that revoke?
    scoped: yes
    law: 64B2
    complete: yes
    help: The suit of a revoke is the one that was led.
    choices:
      offender: {label: "{Offender}, for the first time in that suit", means: "{Offender} made that revoke"}
      partner: {label: "{Partner}, for the first time in that suit", means: "{Partner} made that revoke"}
      repeat: {label: A player who had already revoked in that suit, means: That revoke was a repeat in the same suit}
  revoke-circumstance:
    ask: Is any of these true of that revoke?
    scoped: yes
    law: 64B
    complete: yes
    choices:
      none: {label: "No", means: Nothing else was special about that revoke}
      twelve: It was on trick twelve
      penalty-card: It was not playing a penalty card
      late: It first came up after {non-offenders} called on the next board, or after the round
      uncalled-lead: A defender made it, on a card that dummy led without being called
  counted-trick-winner:
    ask: Who won that trick?
    scoped: yes
    law: [64A, 64A fn]
    complete: yes
    help: Declarer's hand and dummy count as two players.
    choices:
      offender: {label: "{Offender}", means: "{Offender} won that trick"}
      partner: {label: "{Partner}", means: "{Partner} won that trick"}
      opponent: {label: "{Non-offenders}", means: "{Non-offenders} won that trick"}
  won-from-first-revoke:
    ask: How many tricks did {offenders} win from the first revoke on, counting that trick? For more, give 6.
    type: count
    from: 0
    to: 6
    means: "Tricks for {offenders} from the first revoke on: {n}"
    law: 64A
  won-from-second-revoke:
    ask: How many tricks did {offenders} win from the second revoke on, counting that trick? For more, give 4.
    type: count
    from: 0
    to: 4
    means: "Tricks for {offenders} from the second revoke on: {n}"
    law: 64A
  won-from-third-revoke:
    ask: How many tricks did {offenders} win from the third revoke on, counting that trick? For more, give 2.
    type: count
    from: 0
    to: 2
    means: "Tricks for {offenders} from the third revoke on: {n}"
    law: 64A
  # The rules below supply these four.
  dummy-is:
    ask: Is either of them dummy?
    law: 64B3
    complete: yes
    choices: {neither: "No, they are defending", offender: "{Offender} is dummy", partner: "{Partner} is dummy"}
  first-revoke-cost: {ask: "What can the first revoke cost?", type: count, from: 0, to: 2, law: 64A}
  second-revoke-cost: {ask: "What can the second revoke cost?", type: count, from: 0, to: 2, law: 64A}
  third-revoke-cost: {ask: "What can the third revoke cost?", type: count, from: 0, to: 2, law: 64A}

impossible:
  - why: The answers disagree on who revoked.
    when:
      - {other-revoke-kind: [same-suit, other-suit], first-revoke-maker: partner}
      - {other-revoke-kind: [same-suit, other-suit], revoke-maker: partner}
      - {revokes-made: two, other-revoke-kind: [other-suit, partner], revoke-maker: repeat}
      - {revokes-made: two, other-revoke-kind: partner, first-revoke-maker: offender, revoke-maker: offender}
      - {revokes-made: two, other-revoke-kind: partner, first-revoke-maker: partner, revoke-maker: partner}

decisions:
  several-revokes:
    title: Several established revokes by one side
    ask: [revoke-raised-late, revoke-raised-when, revokes-made, every-revoke-late, revokes-counted, play-over]
    match: first
    rules:
      - id: several-revokes.all-next-board
        when: {revokes-made: [two, three, more], revoke-raised-late: yes, revoke-raised-when: next-board, every-revoke-late: yes}
        law: 64B4
        say: "No trick is transferred automatically: {non-offenders} had already called on the next board."
        verdict: same
        then: revoke-redress
      - id: several-revokes.all-after-round
        when: {revokes-made: [two, three, more], revoke-raised-late: yes, revoke-raised-when: after-round, every-revoke-late: yes}
        law: 64B5
        say: "No trick is transferred automatically: the round had already ended."
        verdict: same
        then: revoke-redress
      - id: several-revokes.each-after-play
        when: {revokes-made: [two, three], play-over: yes}
        law: 64A
        more: Take the revokes in the order of play.
        then: revoking-side
      - id: several-revokes.each-during-play
        when: {revokes-made: [two, three]}
        law: [64A, 64C1]
        say: Play on. When play ends, each revoke may cost {offenders} up to two tricks.
        so-far: same
        also: {law: 64C1, say: "Call me back before you score, and keep your played cards in order."}
        then: revoking-side
      - id: several-revokes.many
        when: {revokes-made: more}
        law: [64A, 64C1]
        do: When play has ended, count the revokes one at a time, latest first. Add up what they cost {offenders}.
        verdict: same
        follow-ups: {when: For each revoke, say: I will count this one., law: 64A, irregularity: revoke-tally}

      # She has counted them already, or `review` has. See revoke-tally.yaml.
      - id: several-revokes.none-counts
        when: {revokes-counted: 0}
        law: 64B
        say: None of these revokes carries an automatic transfer.
        verdict: same
        then: revoke-redress
      - id: several-revokes.one-counts
        when: {revokes-counted: 1}
        law: 64B
        say: Only one of these revokes can carry an automatic transfer.
        then: [{decision: counted-revoke-winner, without: offender-seat}, revoke-transfer]
      - id: several-revokes.during-play
        when: {play-over: no}
        law: [64A, 64C1]
        say: Play on. When play ends, each revoke may cost {offenders} one or two tricks.
        so-far: same
        also: {law: 64C1, say: "Call me back before you score, and keep your played cards in order."}
        then: {decision: several-revokes-tricks, wait: after-play}
    otherwise: several-revokes-tricks

  revoking-side:
    title: Whether one of the two hands is dummy
    asking: {offender: "Which hand is {offender}'s?"}
    by-answer:
      offender:
        defender: {decision: each-revoke, given: {dummy-is: neither}}
        declarer: {decision: each-revoke, given: {dummy-is: partner}}
        dummy: {decision: each-revoke, given: {dummy-is: offender}}

  each-revoke:
    title: Whether any of the revokes is a special case
    rules:
      - id: each-revoke.ordinary
        when: {revoke-trick-twelve: no, revoke-raised-late: no, revoke-of-penalty-card: no, revoke-on-uncalled-lead: no}
        then:
          - {decision: first-of-several-revokes, given: {revoke-circumstance: none}, wait: after-play}
          - {decision: revoke-damage, wait: after-play}
    otherwise: [{decision: first-of-several-revokes, wait: after-play}, {decision: revoke-damage, wait: after-play}]

  # A revoke that costs nothing sets no limit on the total, so its count of tricks is given as the highest.
  first-of-several-revokes:
    title: What the first revoke can cost
    ask: [first-revoke-maker, dummy-is, revoke-circumstance, counted-trick-winner]
    asking:
      revoke-circumstance: Is any of these true of the first revoke?
      counted-trick-winner: Who won the trick of the first revoke?
    match: first
    rules:
      - id: first-revoke.no-transfer
        when:
          - {first-revoke-maker: offender, dummy-is: offender}
          - {first-revoke-maker: partner, dummy-is: partner}
          - {revoke-circumstance: [twelve, penalty-card, late, uncalled-lead]}
        law: 64B
        more: The first revoke costs nothing automatically.
        then:
          - {decision: revoke-not-counted, given: {revoke-maker: offender}}
          - {decision: second-of-several-revokes, scope: second, given: {first-revoke-cost: 0, won-from-first-revoke: 6}}
      - id: first-revoke.won
        when: [{first-revoke-maker: offender, counted-trick-winner: offender}, {first-revoke-maker: partner, counted-trick-winner: partner}]
        law: 64A1
        do: The first revoke card won its trick, so it can cost two.
        then: {decision: second-of-several-revokes, scope: second, given: {first-revoke-cost: 2}}
      - id: first-revoke.lost
        law: 64A2
        do: The first revoke card did not win, so it can cost one trick.
        then: {decision: second-of-several-revokes, scope: second, given: {first-revoke-cost: 1}}

  second-of-several-revokes:
    title: What the second revoke can cost
    ask: [revoke-raised-late, revoke-raised-when, revokes-made, first-revoke-cost, revoke-maker, dummy-is, revoke-circumstance,
          counted-trick-winner]
    asking:
      revoke-maker: Who made the second revoke?
      revoke-circumstance: Is any of these true of the second revoke?
      counted-trick-winner: Who won the trick of the second revoke?
    match: first
    rules:
      - id: second-revoke.late
        when: {revokes-made: two, revoke-raised-late: yes, revoke-raised-when: [next-board, after-round], first-revoke-cost: {from: 1}}
        law: [64B4, 64B5]
        do: The first revoke was raised in time, so the second is the late one. It carries no transfer.
        then: {decision: third-of-several-revokes, scope: third, given: {second-revoke-cost: 0, won-from-second-revoke: 4}}
      - id: second-revoke.no-transfer
        when:
          - {revoke-maker: repeat}
          - {revoke-maker: offender, dummy-is: offender}
          - {revoke-maker: partner, dummy-is: partner}
          - {revoke-circumstance: [twelve, penalty-card, late, uncalled-lead]}
        law: 64B
        more: The second revoke costs nothing automatically.
        then:
          - revoke-not-counted
          - {decision: third-of-several-revokes, scope: third, given: {second-revoke-cost: 0, won-from-second-revoke: 4}}
      - id: second-revoke.won
        when: [{revoke-maker: offender, counted-trick-winner: offender}, {revoke-maker: partner, counted-trick-winner: partner}]
        law: 64A1
        do: The second revoke card won its trick, so it can cost two.
        then: {decision: after-second-counted-revoke, scope: third, given: {second-revoke-cost: 2}}
      - id: second-revoke.lost
        law: 64A2
        do: The second revoke card did not win, so it can cost one trick.
        then: {decision: after-second-counted-revoke, scope: third, given: {second-revoke-cost: 1}}

  after-second-counted-revoke:
    title: Whether a third revoke is the one that came up late
    rules:
      - id: third-revoke.late
        when: {revokes-made: three, revoke-raised-late: yes, revoke-raised-when: [next-board, after-round], first-revoke-cost: {from: 1}}
        law: [64B4, 64B5]
        do: The first two revokes were raised in time, so the third is the late one. It carries no transfer.
        then: {decision: several-revokes-total, given: {third-revoke-cost: 0, won-from-third-revoke: 2}}
    otherwise: third-of-several-revokes

  third-of-several-revokes:
    title: What a third revoke can cost
    ask: [revokes-made, revoke-maker, dummy-is, revoke-circumstance, counted-trick-winner]
    asking:
      revoke-maker: Who made the third revoke?
      revoke-circumstance: Is any of these true of the third revoke?
      counted-trick-winner: Who won the trick of the third revoke?
    match: first
    rules:
      - id: third-revoke.none
        when: {revokes-made: two}
        then: {decision: several-revokes-total, given: {third-revoke-cost: 0, won-from-third-revoke: 2}}
      - id: third-revoke.no-transfer
        when:
          - {revoke-maker: repeat}
          - {revoke-maker: offender, dummy-is: offender}
          - {revoke-maker: partner, dummy-is: partner}
          - {revoke-circumstance: [twelve, penalty-card, late, uncalled-lead]}
        law: 64B
        more: The third revoke costs nothing automatically.
        then:
          - revoke-not-counted
          - {decision: several-revokes-total, given: {third-revoke-cost: 0, won-from-third-revoke: 2}}
      - id: third-revoke.won
        when: [{revoke-maker: offender, counted-trick-winner: offender}, {revoke-maker: partner, counted-trick-winner: partner}]
        law: 64A1
        do: The third revoke card won its trick, so it can cost two.
        then: {decision: several-revokes-total, given: {third-revoke-cost: 2}}
      - id: third-revoke.lost
        law: 64A2
        do: The third revoke card did not win, so it can cost one trick.
        then: {decision: several-revokes-total, given: {third-revoke-cost: 1}}

  revoke-not-counted:
    title: Why one of several revokes carries no transfer
    match: first
    rules:
      - id: revoke-not-counted.repeat
        when: {revoke-maker: repeat}
        law: [64B2, 64C2(a)]
        do: A repeat in the same suit carries no transfer. If the repeat itself cost {non-offenders} tricks, adjust the score.
      - {id: revoke-not-counted.twelve, when: {revoke-circumstance: twelve}, law: 64B6, do: A revoke on trick twelve carries no transfer.}
      - {id: revoke-not-counted.penalty-card, when: {revoke-circumstance: penalty-card}, law: 64B3, do: Not playing a penalty card carries no transfer.}
      - {id: revoke-not-counted.late, when: {revoke-circumstance: late}, law: [64B4, 64B5], do: The revoke that came up late carries no transfer.}
      - id: revoke-not-counted.uncalled-lead
        when: {revoke-circumstance: uncalled-lead}
        law: 45D2
        authority: WBF minute, 2017
        do: The revoke on dummy's wrong lead carries no transfer.
      - {id: revoke-not-counted.dummy, law: 64B3, do: A revoke by dummy carries no transfer.}

  # From any revoke on, a side gives up no more than it won from that trick on.
  several-revokes-total:
    title: What the revokes cost together
    ask: [first-revoke-cost, second-revoke-cost, third-revoke-cost, won-from-first-revoke, won-from-second-revoke, won-from-third-revoke]
    match: first
    rules:
      - id: revokes-total.none
        when: {first-revoke-cost: 0, second-revoke-cost: 0, third-revoke-cost: 0}
        law: 64B
        say: None of these revokes carries an automatic transfer.
        verdict: same
      - id: revokes-total.nothing-won
        when:
          - {won-from-first-revoke: 0}
          - {first-revoke-cost: 0, won-from-second-revoke: 0}
          - {first-revoke-cost: 0, second-revoke-cost: 0, won-from-third-revoke: 0}
        law: 64B1
        say: "No trick is transferred: {offenders} won none that they could be made to give up."
        verdict: same
      - id: revokes-total.tricks
        law: 64A
        authority: Our reading of Law 64A
        say: "{Tricks:trick} to {non-offenders} for the revokes."
        verdict: same
        more: The law does not say how transfers combine. Each revoke is paid from tricks won at or after it, and no trick is given twice.
        penalty:
          kind: transfer-tricks
          to: non-offenders
          tricks: >-
            min(won-from-first-revoke, first-revoke-cost +
            min(won-from-second-revoke, second-revoke-cost +
            min(won-from-third-revoke, third-revoke-cost)))
