cite-as: none

provisions:
  WB 1.4: {title: "Psyches, deviations and misbids"}
  WB 1.4.1: >-
    A psyche misdescribes a hand grossly and on purpose. A deviation does so slightly and on purpose, and a misbid by accident.
    Psyches that are part of a system, agreements that control psyches, and frivolous psyches are all illegal. A player who
    properly discloses that partner may have left the system is not penalized for fielding, though the method may be illegal.
  WB 1.4.2: >-
    A psyche or deviation is graded by what partner did, as players of that standard would see it, whatever was intended. It is
    red if partner fielded it, amber if there is some evidence of that but not enough, and otherwise green. Two similar ambers
    both become red, and all such boards in the session are adjusted.
  WB 1.4.4: The score is adjusted only for a red psyche or deviation. After an amber or a green one it stands.
  WB 1.4.5:
    text: >-
      A fielded misbid gets no colour and no automatic score. The director finds the pair's real agreement, then rules on
      misinformation, an illegal agreement or unauthorized information.
    mistake: Calling a fielded misbid red, and giving average plus and average minus.
  WB 2.9.2: {title: Fielding and illegal agreements}
  WB 2.9.2.1: >-
    The board is played out. If the offenders score average minus or worse, that stands. If not, the director assigns a score that
    leans to the other side, or gives average plus and average minus if that is too hard. At teams, if the other table's result
    clearly favours one side, a normal result is assigned. Sections 4.1.1.1 and 8.40.3 speak only of average plus and minus.
  WB 2.9.2.2: >-
    A red psyche also costs at least the standard penalty. A red deviation or an illegal agreement normally costs none, but a pair
    whose method has already been ruled illegal gets the standard penalty.
  WB 8.40.3:
    title: Other uses of an illegal agreement
    text: >-
      The director does not search for them, but adjusts any that are reported in time (see also section 1.9.7). If the agreement
      was also misexplained, the opponents get the better of the two rulings. Using one that is known to be illegal is very
      serious, and may mean disqualification.
  WB 8.81.5: {title: Recording, text: "The director records every red or amber psyche or deviation, and every fielded misbid."}

  40B4: {readings: [{authority: WB 2.9.2.1, text: The EBU adjusts whenever the offenders score better than average minus.}]}
  40C1: {readings: [{authority: WB 1.4.2, text: "The EBU grades a psyche or deviation red, amber or green by partner's actions, and adjusts only for red."}]}
  75C: {readings: [{authority: WB 1.4.5, text: "A fielded misbid has no automatic score. Find the real agreement first."}]}

# The EBU's tests are not the Laws' own, so they are new facts, and the inherited rules are pointed at them.
facts:
  psyche-systemic:
    ask: Does the pair's system provide for this bluff, or have a way to control it?
    type: yes-no
    yes: The psyche was part of the system or controlled by an agreement
    no: The call was not a systemic or controlled psyche
    law: [WB 1.4.1, WB 1.6.4.1]
    help: >-
      The EBU lets a player psyche any call, even an artificial one. For a call made by accident, which is a misbid, answer no.
  fielding-evidence:
    ask: Do partner's actions show that partner allowed for it?
    by: director
    law: [WB 1.4.2, WB 1.4.1, 40C1]
    suggested-by: repeat
    help: >-
      Go by what partner did, not by what partner intended. Give that hand and the auction to a few players of the same standard,
      without mentioning the bluff. It is red if partner allowed for it where they would not, unless the legal auction had exposed
      it to anyone. If both partners psyched on the board, it is likely to be at least amber. Look for any record of this pair,
      because a habit of such calls has to be disclosed.
    choices:
      green: {label: "No (green)", means: There is no evidence of fielding}
      amber: {label: "Some evidence, but not enough (amber)", means: "There is some evidence of fielding, but not enough"}
      second-amber: {label: "Some evidence, and the pair already has a similar amber", means: It is the pair's second similar amber}
      red: {label: "Yes, it was fielded (red)", means: "Partner fielded the call, so it is red"}
      misbid: {label: "Yes, but the call was an accident, not a bluff", means: Partner seems to have allowed for a mistaken call}
      disclosed: {label: "Yes, but the pair had told the opponents of the habit", means: The habit had been properly disclosed}
    examples:
      - {text: Partner raises to game on normal values and is as surprised as anyone., answer: green}
      - {text: "Partner stops only after the bluffer passes a forcing bid, which everyone at the table saw.", answer: green}
      - {text: "Partner only invites game. Most of those polled bid it, but two also invite.", answer: amber}
      - {text: "With 13 points and four trumps, partner passes a third-seat opening that turns out to be a bluff.", answer: red}
  departure-size:
    ask: How far was the hand from what the call showed?
    by: director
    law: WB 1.4.1
    choices:
      psyche: {label: "Grossly, in strength or suit length (a psyche)", means: The call was a psyche}
      deviation: {label: Only slightly (a deviation), means: The call was a deviation}
    examples:
      - {text: A player opens 1S with three points and two spades., answer: psyche}
      - {text: A player opens a 12 to 14 notrump with eleven points., answer: deviation, source: WB 8.40.1.2}
  beat-average-minus:
    ask: Did the pair that used it score better than average minus on the board?
    type: yes-no
    by: director
    yes: The offenders scored better than average minus
    no: The offenders scored average minus or worse
    law: [WB 2.9.2.1, 40B4, 40C1]
    help: Average minus is 40% at matchpoints, a loss of 2 IMPs at IMP pairs, or of 3 at teams of four. Wait for the scores if need be.
    examples:
      - {text: The pair scores 50% on the board., answer: yes}
      - {text: The pair scores 35% on the board., answer: no, source: WB 2.9.2.3}
  result-without-method:
    ask: Can you judge how the board would have gone without it?
    by: director
    law: [WB 2.9.2.1, 12C1(d)]
    help: At teams, look first at the other table's result. Otherwise poll players of the same standard.
    choices:
      assignable: {label: "Yes, one result or a few", means: The likely results can be judged}
      too-hard: {label: "No, it is too hard to say", means: The likely results are too hard to judge}
      other-table: {label: "It is teams, and the other table clearly favours one side", means: The other table's result clearly favours one side}
    examples:
      - {text: "The opening bid was not permitted, and without it the auction could have gone any way.", answer: too-hard, source: WB 2.9.2.3}
      - {text: "Had partner raised as everyone polled does, the pair would have played 4S doubled.", answer: assignable}
  method-status:
    law: [40A2, 40A4, 40B1, 40B2(a), WB 1.6.4.1]
    help: >-
      Find what the pair has really agreed, by discussion or by habit. Then read the Blue Book for the event's level, which this
      code does not hold. A pair may agree to vary its methods after an opponent's irregularity. One call outside the agreement
      is a departure, not a method.
    choices:
      banned-again: {label: "It is not allowed, and this pair has already had it ruled illegal", means: The pair went on using a method that had been ruled illegal}
      after-opponents-infraction: {label: It is an agreement for use after an opponent's irregularity, means: The pair varies its methods after an opponent's irregularity}

decisions:
  illegal-method:
    rules:
      - id: ebu.method-banned-again
        when: {method-status: banned-again}
        law: [WB 2.9.2.2, 40B4]
        say: >-
          You have already been told that this method is not allowed, so I am giving you the standard penalty. Do not use it again. The
          board is played out, and I will change the score if you do better than average minus.
        penalty: [{kind: penalize, side: offenders, type: procedural}]
        also:
          - {law: WB 8.40.3, do: "If they used it on purpose, knowing it to be illegal, consider disqualification."}
        then: [procedural-amount, {decision: illegal-method-damage, wait: after-play}]
      - id: ebu.method-after-opponents-infraction
        when: {method-status: after-opponents-infraction}
        law: [WB 1.6.4.1, 40B2(a)(iv)]
        say: The EBU lets a pair agree to vary its methods after an opponent's irregularity. The agreement must be fully disclosed.

  psychic-call-review:
    ask: [psyche-systemic, fielding-evidence, beat-average-minus]
    rules:
      - id: ebu.amber
        when: {psyche-systemic: no, fielding-evidence: amber}
        law: [WB 1.4.2, WB 1.4.4, 40C1]
        say: There is some sign that partner allowed for this, but not enough. The score stands. A second case like it would count against you on both.
        also:
          - {law: WB 8.81.5, do: Record the deal as amber.}
      - id: ebu.second-amber
        when: {psyche-systemic: no, fielding-evidence: second-amber}
        law: [WB 1.4.2, 40C1]
        say: This is the second time that partner seems to have allowed for such a call. Together they show an understanding.
        do: Both are now red. Record them, and rule in the same way on each such board in this session.
        then: [illegal-method-damage, fielding-penalty]
      - id: ebu.misbid-not-psyche
        when: {psyche-systemic: no, fielding-evidence: misbid}
        then: [fielded-misbid-recorded]
      - id: ebu.habit-disclosed
        when: {psyche-systemic: no, fielding-evidence: disclosed}
        law: [WB 1.4.1, 40C1]
        say: You had told the opponents that partner might do this, so allowing for it is not fielding. But it is part of your methods.
        do: Check that such a method is permitted. A system that provides for a gross bluff never is.
        follow-ups:
          - {when: If it may not be permitted, say: I will rule on the method., law: 40B4, irregularity: illegal-method}

  illegal-method-damage:
    ask: [beat-average-minus]

  score-without-method:
    title: The score after fielding or an illegal agreement
    ask: [result-without-method]
    rules:
      - id: ebu.method-assigned
        when: {result-without-method: assignable}
        then: [redress]
      - id: ebu.method-average
        when: {result-without-method: too-hard}
        law: 12C1(d)
        say: It is too hard to tell what would have happened without it.
        then: [{decision: averages-by-fault, with: {lost-board-fault: one-directly}}]
      - id: ebu.method-other-table
        when: {result-without-method: other-table}
        law: [WB 2.9.2.1, 12C1(c)]
        say: The result at the other table stands. I will score it against a normal result at this table, leaning to the innocent side.
        penalty: [{kind: adjust-score, score: assigned}]

  fielding-penalty:
    title: The penalty for fielding
    ask: [departure-size]
    rules:
      - id: ebu.red-psyche
        when: {departure-size: psyche}
        law: [WB 2.9.2.2, 40C1]
        say: A psyche that partner allows for also costs a penalty, whatever the score on the board.
        do: You may give more than the standard penalty in a bad case.
        penalty: [{kind: penalize, side: offenders, type: procedural}]
        then: [procedural-amount]
      - id: ebu.red-deviation
        when: {departure-size: deviation}
        law: WB 2.9.2.2
        do: A red deviation normally carries no penalty.

  illegal-agreement-penalty:
    title: The penalty for an illegal agreement
    rules:
      - id: ebu.illegal-agreement
        law: [WB 2.9.2.2, WB 2.8.2]
        do: Normally give no penalty, unless the method had already been ruled illegal. You may give one if they should have known.
        also:
          - law: WB 8.40.3
            do: >-
              If it was also misexplained, give the opponents the better of the two rulings. Do not search for other boards on
              which it was used, but rule on any that are reported in time.

rules:
  - id: psychic.legal
    when: {psyche-systemic: no, fielding-evidence: green}
    law: [40C1, 40A3, WB 1.4.4]
    add-lines:
      - {law: [WB 1.4.2, WB 1.4.1], do: "It is green. Frivolous psyching is still not allowed, even when nobody fields it."}
  - id: psychic.understanding-harmless
    when: {psyche-systemic: no, fielding-evidence: red, beat-average-minus: no}
    law: [40C1, WB 1.4.2, WB 2.9.2.1]
    say: Partner allowed for this call, which shows an undisclosed understanding. You scored average minus or worse, so the score stands.
    also: [{law: WB 8.81.5, do: Record the deal as red.}]
    add-then: [fielding-penalty]
  - id: psychic.understanding-damage
    when: {psyche-systemic: no, fielding-evidence: red, beat-average-minus: yes}
    law: [40C1, WB 1.4.2, WB 2.9.2.1]
    say: Partner allowed for this call, which shows an undisclosed understanding. I am changing the score.
    do: Lean to the non-offenders on any doubtful point.
    add-lines: [{law: WB 8.81.5, do: Record the deal as red.}]
    then: [score-without-method, fielding-penalty]
  - id: psychic.banned
    when: {psyche-systemic: yes}
    law: [WB 1.4.1, 40B2(a)(i), 40C1]
    say: A psyche may not be part of your system, and you may have no agreement that controls one.
    also: [{law: 40B4, do: Treat it as an illegal agreement.}]
    add-then: [illegal-agreement-penalty]
  - id: method.banned
    also:
      - law: [40B1(b), 40B1(c), 40B2(a)(iv)]
        authority: WB 1.6.4.1
        do: >-
          If the ban is questioned, every agreement that the EBU regulates counts as special, and so may be forbidden. It does not
          forbid varying methods after an opponent's irregularity.
  - id: method.play-on
    law: [40B4, WB 2.9.2.1]
    say: Finish this board, and call me back when play ends. I will change the score if the pair does better than average minus.
    do: Do not cancel the board.
    then: [{decision: illegal-method-damage, wait: after-play}, {decision: illegal-agreement-penalty, wait: after-play}]
  - id: method.after-play
    add-then: [illegal-agreement-penalty]
  - id: method.no-damage
    when: {beat-average-minus: no}
    law: [40B4, WB 2.9.2.1]
    say: You scored average minus or worse on the board, so the score stands.
    do: Do not raise their score to average minus.
  - id: method.damage
    when: {beat-average-minus: yes}
    law: [40B4, WB 2.9.2.1]
    say: You scored better than average minus on the board, so I am changing the score.
    do: Lean to the non-offenders on any doubtful point.
    then: [score-without-method]
