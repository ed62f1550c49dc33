provisions:
  "41": {title: The start of play}
  41A:
    title: The opening lead starts face down
    text: >-
      Once three players in turn have passed over the last bid, double or redouble, the defender to the left of the
      presumed declarer leads, with the card face down. That card may be taken back only when the director says so,
      after an irregularity (Laws 47E and 54). It must then go back into the defender's hand.
    mistake: Letting a player swap a face-down lead because nobody has seen it. A change of mind is no irregularity.
  41A fn: The regulating authority may have opening leads made face up instead.
  41B:
    title: Reviews and questions
    text: >-
      Until the lead is turned face up, the leader's partner and the presumed declarer may each have the auction
      repeated or ask what an opponent's call means (Laws 20F2 and 20F3). The presumed dummy may do neither. Declarer
      and each defender may also have the auction repeated when first due to play, and lose that right by playing a
      card. All three may ask for explanations right through the play, each at their own turn. Law 16 covers what a
      defender's question tells partner.
  41B fn1: Declarer's first turn is the play from dummy, except after accepting an opening lead out of turn.
  41B fn2: For asking questions, declarer's own turn means a turn to play from either hand.
  41C:
    title: The lead is turned up
    text: >-
      When the time for questions is over, the lead is turned face up. That starts the play period, with no going back,
      and dummy goes down (Law 54A covers a lead faced by the wrong defender). Once it is too late for a review,
      declarer or a defender whose turn it is may be told the contract, and whether it is doubled or redoubled, but not
      who doubled or redoubled.
  41D:
    title: How dummy is laid out
    text: >-
      With the opening lead faced, dummy lays the hand out face up. Each suit has its own column running towards
      declarer, in rank order, with the lowest card nearest declarer. Trumps go on dummy's right. Declarer plays the
      cards of both hands.
    readings:
      - authority: WBF Commentary
        text: >-
          The declaring side alone answers for dummy. The defenders have no duty to notice that it shows the wrong
          number of cards, or that dummy has moved a card that declarer did not call.
    mistake: Saying that everyone is responsible for dummy, and so giving the defenders no redress.

irregularities:
  opening-lead-procedure:
    title: Starting the play
    summary: The face-down lead, questions at trick one, or how dummy goes down
    aliases: [face-down lead, change of opening lead, dummy down early, what is the contract]
    law: "41"
    decision: opening-lead-procedure
    who: Who led, asked, or put the cards down?
    roles: {offender: the player, partner: "the player's partner"}
    see-also: [opening-lead-out-of-turn, dummy-card-hidden]

facts:
  start-of-play-problem:
    ask: What is the problem?
    law: "41"
    decision: opening-lead-procedure
    choices:
      change-lead: {label: The leader wants to change the lead, then: opening-lead-change}
      wrong-leader: {label: The wrong player led, then: opening-lead-out-of-turn}
      faced-at-once: The correct defender led face up at once
      dummy-early:
        label: Dummy went down before the lead was faced
        outcome:
          id: start-of-play.dummy-early
          law: [41C, 48A]
          authority: WBF minute, 2017
          verdict: same
          say: "{Dummy} picks the cards up until the lead is faced, with no penalty. The defenders may use what they saw."
          penalty: {kind: pick-up-card, whose: dummy}
          also:
            - {law: 41A, do: A lead already made face down by the correct defender may not be changed.}
            - {law: 54C, do: "If the wrong defender now faces a lead, {declarer} must accept it and play the contract."}
      review: {label: A player wants the auction repeated, then: review-at-trick-one}
      explanation: {label: A player wants a call explained, then: explanation-during-play}
      contract:
        label: "A player asks the contract, or who doubled"
        outcome:
          id: start-of-play.contract
          law: [41C, 41B fn2]
          verdict: same
          say: Any player but dummy may ask, in turn, what the contract is and whether it is doubled or redoubled.
          also: {law: 41C, say: A player who has played a card may not be told who doubled or redoubled.}
      layout:
        label: Dummy is laid out wrongly
        outcome:
          id: start-of-play.layout
          law: 41D
          verdict: "{Dummy} lays the hand out properly now."
          say: "Face up, one column to a suit, in order, lowest cards nearest {declarer}, and trumps on dummy's right."
          follow-ups:
            - when: If a card was hidden or misplaced during play
              say: I will check for damage.
              law: 41D
              irregularity: dummy-card-hidden
              naming: {offender: dummy}
  lead-change-reason:
    ask: Why does {offender} want to change it?
    law: [41A, 47E2(a)]
    choices:
      second-thoughts: {label: "Second thoughts, or the wrong card came out", means: The leader has had second thoughts or pulled the wrong card}
      partners-question: {label: "Partner's question, or a correct answer to it", means: The leader heard partner's question and a correct answer}
      misinformation: {label: An explanation or missed alert was corrected, means: The opponents gave wrong information}
  opening-lead-progress:
    ask: How far has the first trick got?
    law: [41A, 47E2(a)]
    choices:
      face-down: "The lead is face down, and dummy has shown no card"
      faced: "The lead is face up, and no other card is showing"
      dummy-down: Dummy has shown a card
      card-played: "Dummy has shown no card, but {declarer} has played"
  face-up-leads-regulation:
    ask: Do this event's regulations call for face-up opening leads?
    type: yes-no
    yes: The regulations call for face-up opening leads
    no: The regulations do not call for face-up opening leads
    law: 41A fn
    help: Very few do. Face down is the rule unless the regulating authority has said otherwise.
  trick-one-asker:
    ask: Who is asking?
    complete: yes
    choices:
      declarer: {label: Declarer, means: Declarer is asking}
      leader: {label: The opening leader, means: The opening leader is asking}
      third-hand: {label: The opening leader's partner, means: The opening leader's partner is asking}
      dummy: {label: Dummy, means: Dummy is asking}
  asking-moment:
    ask: When is {offender} asking?
    law: [41B, 41B fn1, 41B fn2]
    help: >-
      Declarer has a turn whenever either hand is to play. Declarer's first turn is the play from dummy to trick one, or
      from hand after accepting an opening lead out of turn.
    choices:
      before-lead: {label: Before the lead is chosen, means: The opening lead has not been chosen}
      face-down: {label: While the lead is face down, means: The opening lead is still face down}
      first-turn: {label: "At their own first turn, before playing", means: It is the player's first turn to play}
      later-turn: {label: At a later turn of their own, means: It is a later turn of the player's own}
      not-their-turn: {label: "During play, at another player's turn", means: It is another player's turn}

decisions:
  opening-lead-procedure:
    title: What went wrong as play began
    ask: [start-of-play-problem, face-up-leads-regulation]
    rules:
      - id: start-of-play.faced-at-once
        when: {start-of-play-problem: faced-at-once, face-up-leads-regulation: no}
        law: [41C, 41A]
        verdict: same
        say: The lead stands, and dummy goes down. Next time, please lead face down and wait for questions.
        do: If an earlier ruling restricted this lead, rule on that first. The lead may have to change.
        penalty: {kind: lead-stands}
        also: {law: 41B, say: "{Declarer} and {partner} may still have the auction repeated before playing a card."}
      - id: start-of-play.face-up-by-regulation
        when: {start-of-play-problem: faced-at-once, face-up-leads-regulation: yes}
        law: [41A fn, 41C]
        verdict: same
        say: The lead stands, and dummy goes down. Opening leads are made face up in this event.
        do: If an earlier ruling restricted this lead, rule on that first. The lead may have to change.
        penalty: {kind: lead-stands}

  opening-lead-change:
    title: The correct defender wants to change the opening lead (Laws 41A and 47E2)
    rules:
      - id: start-of-play.lead-kept
        when: {lead-change-reason: [second-thoughts, partners-question]}
        law: [41A, 47F2]
        verdict: same
        say: "{Offender}'s lead cannot be changed, even while it is face down."
        more: Only the director can allow a change, and only after an irregularity.
        penalty: {kind: lead-stands}
      - id: start-of-play.face-down-lead-changed
        when: {lead-change-reason: misinformation, opening-lead-progress: face-down}
        law: [47E2(a), 41A]
        verdict: same
        say: "{Offender} was misinformed, so may take the card back and lead again, with no penalty."
        do: Any earlier penalty card or lead restriction still applies.
        penalty: {kind: pick-up-card, whose: offender}
        also: {law: 21B1(a), do: "If the defender who passed last would have called differently, have no lead faced yet."}
        follow-ups:
          - {when: "If so, and {declarer} misinformed", say: That pass may be changed., law: 21B1(a), irregularity: misinformation, naming: {offender: declarer}}
          - {when: "If so, and {dummy} misinformed", say: That pass may be changed., law: 21B1(a), irregularity: misinformation, naming: {offender: dummy}}
      - id: start-of-play.faced-lead-changed
        when: {lead-change-reason: misinformation, opening-lead-progress: faced}
        law: 47E2
        do: From here on, the offenders are {declarer} and {dummy}.
        then: {decision: misinformation-remedy, given: {misinformation-stage: play, card-after-misinformation: opening-lead}, without: offender-seat}
      - id: start-of-play.too-late-to-change
        when: {lead-change-reason: misinformation, opening-lead-progress: dummy-down}
        law: 47E2
        do: From here on, the offenders are {declarer} and {dummy}.
        then: {decision: misinformation-remedy, given: {misinformation-stage: play, card-after-misinformation: dummy-faced}, without: offender-seat}
      - id: start-of-play.lead-played-to
        when: {lead-change-reason: misinformation, opening-lead-progress: card-played}
        law: 47E2
        do: From here on, the offenders are {declarer} and {dummy}.
        then: {decision: misinformation-remedy, given: {misinformation-stage: play, card-after-misinformation: other-card}, without: offender-seat}

  review-at-trick-one:
    title: Who may have the auction repeated (Law 41B)
    match: first
    rules:
      - id: start-of-play.review-allowed
        when:
          - {trick-one-asker: [declarer, third-hand], asking-moment: [face-down, first-turn]}
          - {trick-one-asker: [declarer, leader], asking-moment: [before-lead, first-turn]}
        law: [41B, 41B fn1, 20C2]
        verdict: same
        say: "{Offender} may have the whole auction repeated now, but not after playing a card."
      - id: start-of-play.review-not-now
        when: {trick-one-asker: [declarer, third-hand], asking-moment: not-their-turn}
        law: [41B, 41C]
        verdict: "{Offender} may not have the auction repeated now."
        say: If you have not yet played a card, ask at your first turn. At any turn of yours you may ask the contract.
      - id: start-of-play.review-too-late
        when:
          - {trick-one-asker: [declarer, third-hand], asking-moment: later-turn}
          - {trick-one-asker: leader, asking-moment: [face-down, later-turn, not-their-turn]}
        law: [41B, 41C]
        verdict: "{Offender} may not have the auction repeated."
        say: That right ends once you have led or played. At your own turn you may ask the contract.
    by-answer:
      trick-one-asker: {third-hand: question-before-lead, dummy: dummy-may-not-ask}

  explanation-during-play:
    title: Who may ask what a call meant (Law 41B)
    match: first
    rules:
      - id: start-of-play.declarer-asks
        when: {trick-one-asker: declarer, asking-moment: [before-lead, face-down, first-turn, later-turn]}
        law: [41B, 41B fn2, 20F2]
        verdict: same
        say: "{Declarer} may ask now, and at any turn to play from either hand."
      - id: start-of-play.defender-asks
        when:
          - {trick-one-asker: leader, asking-moment: [before-lead, first-turn, later-turn]}
          - {trick-one-asker: third-hand, asking-moment: [face-down, first-turn, later-turn]}
        law: [41B, 20F2]
        verdict: same
        say: "{Offender} may ask now, and at any later turn to play."
        also: {law: 16B1, say: "{Partner} must not use anything that the question suggests."}
      - id: start-of-play.question-must-wait
        when: [{trick-one-asker: [declarer, leader, third-hand], asking-moment: not-their-turn}, {trick-one-asker: leader, asking-moment: face-down}]
        law: [41B, 20F2]
        verdict: same
        say: "{Offender} must wait, and may ask when next due to play."
        also: {law: 16B1, do: "If a defender has already asked, the other must not use what the question suggests."}
    by-answer:
      trick-one-asker: {third-hand: question-before-lead, dummy: dummy-may-not-ask}

passages:
  question-before-lead:
    id: start-of-play.wait-for-lead
    title: The leader's partner asks before a lead is chosen
    law: [41B, 41A]
    authority: Our reading of Laws 41A and 41B
    verdict: same
    say: "{Offender} must wait until the lead is face down, and may ask before it is turned up."
    more: The law says only that the right runs until the lead is faced. We read it as starting once the lead is chosen.
    also: {law: 16B1, say: "{Partner} must not use anything that the question suggests."}

  dummy-may-not-ask:
    id: start-of-play.dummy-may-not-ask
    title: Dummy has no right to ask about the auction
    law: [41B, 43A1(c)]
    verdict: same
    say: Once the auction is over, {dummy} may not have it repeated or ask what a call meant.

seating:
  - {when: {start-of-play-problem: [change-lead, faced-at-once]}, player: offender, sits: left, of: declarer, why: The opening leader is on declarer's left.}
  - {when: {start-of-play-problem: [dummy-early, layout]}, player: offender, sits: opposite, of: declarer, why: Dummy sits opposite declarer.}
  - {when: {trick-one-asker: declarer}, player: offender, sits: same, of: declarer, why: That is not declarer's seat.}
  - {when: {trick-one-asker: leader}, player: offender, sits: left, of: declarer, why: The opening leader is on declarer's left.}
  - {when: {trick-one-asker: dummy}, player: offender, sits: opposite, of: declarer, why: Dummy sits opposite declarer.}
  - {when: {trick-one-asker: third-hand}, player: offender, sits: right, of: declarer, why: The leader's partner is on declarer's right.}

impossible:
  - when: {trick-one-asker: dummy, asking-moment: [first-turn, later-turn]}
    why: Dummy has no turn to play, since declarer plays both hands.
