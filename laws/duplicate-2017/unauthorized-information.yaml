provisions:
  "16":
    title: Authorized and unauthorized information
    mistake: >-
      Citing the old lettering. Withdrawn calls and cards are now under 16C, outside information is under 16D, and
      16A stops at 16A2.
  16A:
    title: What a player may use
    readings:
      - authority: WBF minute, 1998
        text: Whatever the laws do not provide for is extraneous, and using what it reveals may be an infraction.
  16A1: Four kinds of information may be used in the auction and the play.
  16A1(a): >-
    A player may use what the legal calls and plays on this board reveal, provided that no unauthorized information
    has coloured it. Illegal calls and plays count as legal once they are accepted.
  16A1(b): A player may use what a withdrawn call or card reveals, where Law 16C authorizes it.
  16A1(c): >-
    A player may use whatever a law or regulation calls authorized. Where nothing is said, what comes out of the proper
    procedures may be used too, subject to Law 16B1.
  16A1(d):
    text: A player may use anything known before taking the cards out of the board, unless a law forbids it.
    readings:
      - authority: WBF minute, 2008
        text: >-
          Laws and regulations may be remembered, but not read during the auction or play. Nor may a player look at a
          scorecard or the back of a bidding card.
  16A2: Players may allow for how well they think they are doing, for their opponents' habits, and for the event's regulations.
  16B: {title: Information from partner}
  16B1:
    text: >-
      Anything from partner that lies outside the game's proper procedures, and could point to a call or play, is
      unauthorized. That covers a clear pause or unusual speed; a remark, question or answer; an alert that comes as a
      surprise, or an expected one that does not come; and any stress, tone of voice, gesture, movement or mannerism.
    readings:
      - authority: WBF Commentary
        text: >-
          Giving the information is usually no infraction, and the director does not normally act at once. The
          infraction is partner's choice of the suggested action.
      - authority: WBF Commentary
        text: An unexpected explanation is unauthorized for the player who made the call, whichever of the two went wrong.
      - authority: WBF minute, 2010
        text: Passing information on purpose, as by a very quick switch to a singleton, is an infraction in itself.
      - {authority: "WBF minute, 2001", text: Even a question about an alerted call can pass information.}
      - {authority: "WBF minute, 2017", text: A pair may not vary its agreements because one of them asked or answered a question.}
    mistake: >-
      Adjusting just because there was a hesitation, or telling partner to pass. An adjustment needs four things: the
      information, a logical alternative, a choice that the information suggested, and a gain from that choice.
  16B1(a): >-
    When the information demonstrably suggests one call or play over another, and that other is a logical alternative,
    the player may not choose the suggested one.
  16B1(b):
    text: >-
      To test for a logical alternative, think of players of the same class who use the same methods. A significant
      share of them must give the action serious thought, and some of them might choose it.
    mistake: Polling players who know about the hesitation, or going by what other tables bid.
  16B2: >-
    A player who thinks that an opponent has passed such information, and that damage could well follow, may reserve
    the right to call the director later. The regulating authority may forbid this and require a call at once. Opponents
    who dispute that anything could have been passed should call the director straight away.
  16B3: >-
    A player with good grounds to think that an opponent took the suggested action, despite a logical alternative, should
    call the director at the end of play. If an infraction gave the offender an advantage, the director shall assign
    an adjusted score under Law 12C1.
  16B3 fn: Calling the director sooner or later than that is no infraction.
  16C:
    title: Information from withdrawn calls and cards
    text: This section applies once a call or card has been taken back under these laws.
    readings:
      - authority: WBF Commentary
        text: It applies even where the law in question does not mention it, unless that law says otherwise.
  16C1: The non-offending side may use everything that a withdrawn call or card reveals, whichever side withdrew it.
  16C2:
    text: >-
      The offending side may use nothing that a withdrawn call or card reveals, whichever side withdrew it. Neither
      player may take an action that it demonstrably suggests over a logical alternative.
    readings:
      - {authority: "WBF minute, 2017", text: A defender who is under a lead restriction is still bound by this as well.}
  16C3: If a breach of Law 16C2 damaged the non-offenders, the director shall assign an adjusted score under Law 12C1.
  "73":
    title: Communication, tempo and deception
    mistake: >-
      Quoting the text from before 2024. There is no longer a 73B1 or 73B2, cheating comes under Law 89, and required
      pauses are in 73D3.
  73A: {title: How partners may communicate}
  73A1: In the auction and play, partners shall tell each other things only through their calls and cards, unless a law expressly allows more.
  73A2: >-
    A player shall call and play with no stress, mannerism or change of voice, and shall not hurry or pause on purpose.
    A pause required under Law 73D3 is an exception.
  73B: Players must not pass messages in any way that Law 73A does not allow, and must not try to.
  73C: {title: Information that partner lets slip}
  73C1: >-
    A player who happens to pick up unauthorized information from partner must take care to gain nothing from it. It may
    come from speed or slowness, from a remark, question or explanation, from a gesture, mannerism or tone, or from a
    surprising alert or the lack of one.
  73C2: A player who breaks Law 73C1 may be penalized. Damage to the opponents is dealt with under Law 16B3.

irregularities:
  unauthorized-information:
    title: Hesitation or unauthorized information
    summary: A pause, remark, question or alert may have told partner something
    aliases: [hesitation, BIT, UI, break-in-tempo, slow-pass, huddle, tank, logical-alternative, reserving-rights]
    law: [16B, 73C, 16C]
    who: Who paused, spoke or made the mistake?
    roles: {offender: the player, partner: "the player's partner", players-partner: "the player's partner"}
    decision: unauthorized-information
    see-also: [misinformation, deception, extraneous-information]

facts:
  information-source:
    ask: What may have told {partner} something?
    law: [16A, 16B1]
    help: If a call or card was taken back, the seat to give is that of the player whose mistake led to it.
    choices:
      tempo: {label: "A pause, or haste", means: A pause or haste}
      remark: {label: "A remark, question or manner", means: "A remark, question or manner"}
      explanation: {label: "An explanation, alert or missing alert", means: "An explanation, alert or missing alert"}
      opponent-misled: {label: "Nothing: it misled an opponent", means: An opponent claims to have been misled}
      withdrawn-action: {label: A call or card that was taken back, means: A call or card was taken back, rare: yes}
      legal-action:
        label: "Only the legal calls and cards, or an opponent's manner"
        means: The player went only by the legal calls and cards or by an opponent's manner
        rare: yes
      outside: {label: Something overheard or seen by accident, means: The information came from outside the auction and play, rare: yes}
  information-passed:
    ask: Did it happen?
    test: Only if {partner} could notice it. Any pause must be unmistakable.
    by: director
    law: [16B1, 16B2, 85A1]
    help: >-
      Hear each player in turn, and look at no hand while play is going on. Write down the auction, who did what and when,
      how long a pause lasted, and whether anyone spoke up at the time. A pause must be unmistakable, measured against that
      player's usual pace, and any pause that the regulations require does not count. If the players disagree, decide what is
      more likely. After play, a hand with something to think about is evidence of a pause. Players who agree on the facts may
      reserve their rights and call you later, unless your regulations forbid it. Calling early or late is no infraction.
    choices:
      agreed: {label: "Yes, all agree", means: All agree it happened}
      found: {label: "Disputed, but probably", means: You find that it happened}
      not-found: {label: "No, or not clearly", means: You find nothing that partner could have noticed}
    examples:
      - {text: "A player who calls in two seconds takes twenty, and all four saw it.", answer: agreed}
      - {text: "One side says fifteen seconds, the other five. Rights were reserved at once, and the hand had a real problem.", answer: found}
      - {text: "A player waits ten seconds after a jump bid, as the local regulations require.", answer: not-found}
  withdrawn-action-kind:
    ask: What is said to have been used?
    law: [16C, 25A1, 23B, 27B1]
    authority: WBF Commentary
    help: >-
      Go by the ruling made at the time. A pass out of turn that the player then had to repeat counts as replaced by a comparable call.
    choices:
      comparable: {label: "A call out of turn, later repeated or ruled comparable", means: The withdrawn call was repeated or replaced by a comparable call}
      corrected-bid: {label: "An insufficient bid, corrected without barring partner", means: An insufficient bid was corrected without penalty}
      slip: {label: A call that was ruled a slip of the hand or tongue, means: The withdrawn call was unintended}
      penalty-card: {label: Partner's penalty card, means: The complaint is about a penalty card}
      other: {label: "Any other call or card, by the side at fault", means: The side at fault is said to have used it}
      non-offender: {label: "Any call or card, by the side not at fault", means: The side not at fault is said to have used it}

# Here the offender is the player who gave the information, which is often no offence. Partner is the one who may not use it.
decisions:
  unauthorized-information:
    title: Where the information came from
    by-answer:
      information-source:
        tempo or remark or explanation: information-from-partner
        withdrawn-action: withdrawn-action-complaint
        outside: {decision: extraneous-information, without: offender-seat}
    rules:
      - id: information.authorized
        when: {information-source: legal-action}
        law: [16A1(a), 73D1]
        say: That information may be used. A player who reads something into an opponent's manner takes the risk of being wrong.
        verdict: same
        also:
          - law: [16A1(a), 16A1(c), 16A1(d), 16A2]
            more: >-
              Players may also use an illegal call or card that was accepted, whatever a law authorizes, what they properly knew
              before the deal, and the state of their score.
      - id: information.opponent-misled
        when: {information-source: opponent-misled}
        law: 73D2
        more: Misleading an opponent is a different matter from informing partner. It is ruled on as possible deception.
        then: misleading-manner

  information-from-partner:
    title: Information from partner
    rules:
      - id: information.none
        when: {information-passed: not-found}
        law: [16B1, 85A1]
        say: I find that nothing was passed. Nobody is restricted by it, and I will not change the score for it.
        verdict: same
    otherwise: [information-facts, information-kind, information-timing]

  information-facts:
    title: Agreed or disputed facts
    rules:
      - {id: information.facts-agreed, when: {information-passed: [agreed, not-found]}, law: 16B1}
      - id: information.facts-found
        when: {information-passed: found}
        law: [85A1, 16B2]
        say: You disagree, but on balance I find that it happened.

  information-kind:
    title: What makes the information unauthorized
    match: first
    rules:
      - id: information.tempo
        when: {information-source: tempo}
        law: [16B1, 73D1]
        say: A change of pace is not in itself an offence.
        also:
          - {law: [73A2, 73D3], more: "Hurrying or pausing on purpose is an infraction, unless your regulations require the pause."}
      - id: information.explanation
        when: {information-source: explanation}
        law: [75A, 16B1]
        say: Alerts and explanations, right or wrong, are for the opponents only.
        follow-ups:
          - {when: "If {opponents} may have been misinformed", say: I must rule on that now., law: [75B1, 21B], irregularity: misinformation}
      - id: information.remark
        law: [16B1, 73A1]
        say: Partners may tell each other things only by their calls and cards.
        also:
          - {law: [73A2, 73B, 90A], more: "If it was done on purpose to tell partner something, that is an infraction in itself. Consider a penalty."}

  information-timing:
    title: The use of information is judged after play
    asking: {play-over: "Has play ended?"}
    by-answer:
      play-over:
        no: [information-warning, poll-players, {decision: partners-use-of-information, wait: after-play}]
    rules:
      - id: information.after-play
        when: {play-over: yes}
        law: [16B3, 16B3 fn]
        more: The end of play is the time to call you about it. Calling sooner or later is no infraction.
        then: [poll-players, partners-use-of-information]

  withdrawn-action-complaint:
    title: A complaint about a withdrawn call or card
    rules:
      - id: withdrawn-action.play-on
        when: {withdrawn-action-kind: other, play-over: no}
        law: [16C2, 16C1]
        say: "{Offenders} must not use anything learnt from what was taken back. {Non-offenders} may."
        so-far: same
        also:
          - {law: 16C3, say: "Please carry on. If it does harm, call me back after play."}
        then: [poll-players, {decision: use-of-withdrawn-action, wait: after-play}]
      - id: withdrawn-action.after-play
        when: {withdrawn-action-kind: other, play-over: yes}
        then: [poll-players, use-of-withdrawn-action]
      - id: withdrawn-action.non-offender
        when: {withdrawn-action-kind: non-offender}
        law: [16C1, 16A1(b)]
        say: The side not at fault may use whatever either side took back. I will not change the score for it.
        verdict: same
      - id: withdrawn-action.slip
        when: {withdrawn-action-kind: slip}
        law: 25A1
        authority: WBF minute, 2011
        say: A call that was only a slip is treated as never made. Nobody is restricted by it.
        verdict: same
        also:
          - {law: 25A6, do: "If {lho} took back a call made over the slip, {offenders} may not use that call."}
        follow-ups:
          - {when: If it was no slip after all, say: I will put my ruling right., law: 82C, irregularity: director-error}
      - id: withdrawn-action.comparable
        when: {withdrawn-action-kind: comparable}
        law: [23B, 23C]
        say: The call was repeated, or replaced by a comparable one, so {partner} is not restricted by it.
        verdict: same
        more: There is no logical alternative test. After play, adjust only if the first call helped the side to a different result, and that caused damage.
        follow-ups:
          - {when: "After play, if it seems to have helped", say: I can change the score., law: 23C, irregularity: withdrawn-call-gain}
      - id: withdrawn-action.corrected-bid
        when: {withdrawn-action-kind: corrected-bid}
        law: [27B1, 27D]
        say: The insufficient bid was corrected without penalty, so {partner} is not restricted by it.
        verdict: same
        more: There is no logical alternative test. After play, adjust only if that bid helped the side to a different result, and that caused damage.
        follow-ups:
          - {when: "After play, if it seems to have helped", say: I can change the score., law: 27D, irregularity: withdrawn-call-gain}
      - id: withdrawn-action.penalty-card
        when: {withdrawn-action-kind: penalty-card, play-over: no}
        law: 50E
        then: penalty-card-information
      - id: withdrawn-action.penalty-card-after-play
        when: {withdrawn-action-kind: penalty-card, play-over: yes}
        law: 50E
        then: penalty-card-damage

passages:
  information-warning:
    id: information.warning
    law: [73C1, 16B1(a)]
    say: Please carry on. {Partner} must take care to gain nothing from that information.
    so-far: same
    also:
      - law: 16B1(a)
        say: >-
          {Partner} may still bid and play, subject to any earlier ruling. Given a real choice, the action that it suggests
          is not allowed.
      - law: 16B3
        say: If {opponents} feel harmed, call me back after play.
        do: Write down the facts. Look at no hand, and cancel nothing.

  withdrawn-action-information:
    id: withdrawn-action.information
    law: [16C2, 16C1]
    say: "{Offenders} must not use anything learnt from what was taken back. {Non-offenders} may."
    follow-ups:
      - when: "After play, if {offenders} used what was taken back"
        say: Call me back.
        law: 16C3
        irregularity: unauthorized-information
        facts: {information-source: withdrawn-action, play-over: yes}
