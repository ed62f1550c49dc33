provisions:
  "85":
    title: Having the cards placed
    text: >-
      Any player may have the cards of a trick put in front of those who played them. The request may come during the
      trick or after all four have played, but not once the cards have been touched to gather them.
  "86":
    title: Drawing attention to the trick
    text: >-
      This law covers a player who draws attention to the trick before partner has played, by claiming it, by naming the
      card played, or by pulling that card closer without being asked. The opponents may then make partner play the
      highest or the lowest card of the suit led, or win the trick, or lose it.
    readings:
      - {authority: "Cavendish, footnote 36", text: To lose the trick means to refrain from winning it.}
  "91":
    title: Looking at the last trick
    text: >-
      Any player may see the last trick that was turned, but no earlier one. At most eight cards can ever be looked at
      during play, namely that trick and the four cards that have not yet been turned and let go.

irregularities:
  table-talk:
    title: Table talk
    summary: A player claimed the trick, named a card or gave a hint
    aliases: [remark]
    law: ["86", "53", "74"]
    who: Who said or did it?
    decision: table-talk
    see-also: [conduct, penalty-consultation]
  trick-inspection:
    title: Asking about the cards
    summary: A player wants to see a trick, know who played what, or know trumps
    aliases: [last-trick]
    law: ["85", "91", "53", "75"]
    decision: trick-inspection

facts:
  remark:
    ask: What did {offender} do?
    law: ["86", "53", "74", "85"]
    choices:
      whose-trick: {label: Said that the trick was theirs, means: "{Offender} claimed the trick"}
      own-card:
        label: Named the card that they had played, or pulled it closer unasked
        means: "{Offender} pointed out the card played"
      placed-on-request: {label: Pulled their card closer when asked to, means: "{Offender} placed the card on request"}
      asked-about-suit:
        label: Asked whether partner had none of the suit led
        means: "{Offender} asked whether partner had none of the suit"
      named-held-card: {label: Named a card still in their hand, means: "{Offender} named a card in the hand"}
      named-trump-card:
        label: Named the trump card after the dealer had picked it up
        means: "{Offender} named the trump card"
      other-hint: {label: Gave some other hint, means: "{Offender} gave some other hint"}
  partner-had-played:
    ask: Had {partner} already played to the trick?
    type: yes-no
    yes: "{Partner} had already played"
    no: "{Partner} had not yet played"
    law: "86"
  attention-demand:
    ask: "{Non-offenders} have four options. One player chooses, without advice, and the choice is final."
    by: non-offenders
    law: ["86", "84"]
    choices:
      highest:
        label: Highest card
        means: "{Non-offenders} demand the highest card"
        consequence: You may make {partner} play the highest card of the suit led.
      lowest:
        label: Lowest card
        means: "{Non-offenders} demand the lowest card"
        consequence: You may make {partner} play the lowest card of the suit led.
      win:
        label: Win the trick
        means: "{Non-offenders} demand that the trick be won"
        consequence: You may make {partner} win this trick, if a legal card will do it.
      lose:
        label: Do not win the trick
        means: "{Non-offenders} demand that the trick not be won"
        consequence: You may forbid {partner} to win this trick, if there is a legal card that will not win it.
  card-question:
    ask: What does the player want?
    law: ["85", "91", "53", "75"]
    choices:
      place-cards: The player wants to know who played which card to this trick
      last-trick: The player wants to see the last trick that was turned
      earlier-trick: The player wants to see an earlier trick, during play
      trump-suit: The player wants to know which suit is trumps
      trump-card: The player wants to know what the trump card was, after the dealer has properly picked it up
      search-tricks: The player wants to search the tricks for a revoke
  trick-touched:
    ask: Has anyone touched the cards to gather the trick?
    type: yes-no
    yes: The cards have been touched to gather them
    no: The cards have not been touched to gather them
    law: "85"

decisions:
  table-talk:
    title: Table talk
    rules:
      - id: talk.before-partner
        when: {remark: [whose-trick, own-card], partner-had-played: no}
        then: [attention-penalty]
      - id: talk.after-partner
        when: {remark: [whose-trick, own-card], partner-had-played: yes}
        law: "86"
        verdict: same
        say: "{Partner} had already played, so there is no penalty."
      - id: talk.placed-on-request
        when: {remark: placed-on-request}
        law: ["85", "86"]
        verdict: same
        say: "{Offender} was asked to place the card, so there is no penalty."
      - id: talk.asked-about-suit
        when: {remark: asked-about-suit}
        law: "74"
        verdict: same
        say: You may ask a partner who has not followed suit whether they have any. There is no penalty.
      - id: talk.named-held-card
        when: {remark: named-held-card}
        then: [{decision: exposed-card, given: {exposure: named}}]
      - id: talk.named-trump-card
        when: {remark: named-trump-card}
        then: [{decision: trump-card, given: {trump-card-fault: named}}]
      - id: talk.other-hint
        when: {remark: other-hint}
        then: [{decision: conduct, given: {conduct-complaint: hint}}]

  attention-penalty:
    title: The penalty for drawing attention to a trick
    rules:
      - id: talk.opponents-consulted
        when: {partners-consulted: yes}
        law: "86"
        verdict: same
        say: "{Partner} may play any legal card."
        then: [demand-lost]
      - id: talk.highest
        when: {partners-consulted: no, attention-demand: highest}
        law: "86"
        verdict: same
        say: On this trick, {partner} must play the highest card held in the suit led.
        penalty: [{kind: play-restriction, who: partner, restriction: highest}]
        then: [highest-or-lowest-duty]
      - id: talk.lowest
        when: {partners-consulted: no, attention-demand: lowest}
        law: "86"
        verdict: same
        say: On this trick, {partner} must play the lowest card held in the suit led.
        penalty: [{kind: play-restriction, who: partner, restriction: lowest}]
        then: [highest-or-lowest-duty]
      - id: talk.win
        when: {partners-consulted: no, attention-demand: win}
        law: "86"
        verdict: same
        say: "{Partner} must win this trick if able."
        penalty: [{kind: play-restriction, who: partner, restriction: win}]
        then: [win-or-lose-duty]
      - id: talk.lose
        when: {partners-consulted: no, attention-demand: lose}
        law: "86"
        verdict: same
        say: "{Partner} must play a card that does not win this trick, if there is one."
        penalty: [{kind: play-restriction, who: partner, restriction: lose}]
        then: [win-or-lose-duty]

  trick-inspection:
    title: Asking about the cards
    rules:
      - id: inspection.cards-placed
        when: {card-question: place-cards, trick-touched: no}
        law: "85"
        verdict: same
        say: Each of you, please put the card that you played in front of you.
        also:
          - law: Etiquette, Asking
            do: A player should ask only to find out, and never to alert partner.
      - id: inspection.too-late-to-place
        when: {card-question: place-cards, trick-touched: yes}
        law: "85"
        verdict: same
        say: The cards have been touched to gather them, so it is too late to have them placed.
      - id: inspection.last-trick
        when: {card-question: last-trick}
        law: "91"
        verdict: same
        say: You may see the last trick that was turned, but no earlier one.
      - id: inspection.earlier-trick
        when: {card-question: earlier-trick}
        law: "91"
        verdict: same
        say: You may not see that trick. During play, only the last trick turned may be looked at.
        do: The laws set no penalty for a player who has already looked.
      - id: inspection.trump-suit
        when: {card-question: trump-suit}
        law: "53"
        authority: Cavendish, footnote 19
        verdict: same
        say: Anyone may ask at any time which suit is trumps. Name the suit, and not the card.
      - id: inspection.trump-card
        when: {card-question: trump-card}
        then: [trump-card-question]
      - id: inspection.search
        when: {card-question: search-tricks}
        law: ["75", "78", "91"]
        verdict: same
        say: A side that claims a revoke may search all the tricks once the hand is over, and not before.
        also:
          - law: ["75", "78", "91"]
            say: Make the claim before the next cut.
