provisions:
  "47":
    title: Playing on without waiting for partner
    text: >-
      This law covers a player who puts the best card so far on an unfinished trick, or leads a card that the opponents
      cannot beat, and then leads again before partner has played. It also covers playing several such winners in a row.
      Partner may be told to win the first of those tricks or any other of them, if able. The further cards played too
      soon are exposed cards.
  "52":
    title: Lead out of turn
    text: >-
      After a lead out of turn the opponents have a choice. They may call the card that was wrongly led. Or they may
      call a suit the next time that the offender or partner is due to lead.
    readings:
      - authority: The book's preface
        text: The choice is borrowed from whist, because merely exposing the card often helps the side that led it.
      - authority: Our reading of Law 52
        text: The two penalties are alternatives, so the card goes back into the hand when a suit is chosen.
  "53":
    title: Cards played to a lead out of turn
    text: >-
      Once all three other players have played to a lead out of turn, the trick is complete and nothing can be put
      right. If only one or two have played when the mistake is noticed, they take their cards back, and only the player
      who led can be penalized.
    readings:
      - authority: Our reading of Law 53
        text: In a lone hand only three play, so the trick is complete once the other two have played.
  "58":
    title: Third hand plays before second
    text: When the third player to a trick plays ahead of the second, the fourth may also play ahead of the second.
  "59":
    title: Fourth hand plays before partner
    text: >-
      When the fourth player to a trick plays ahead of partner, and the third has not yet played, partner may be told to
      win the trick or to lose it.
  "105":
    title: Playing out of turn against a lone hand
    text: >-
      When an opponent plays out of turn to a lone player's lead, both opponents must lay their hands on the table, and
      the lone player may call their cards.
    readings:
      - authority: Our reading of Laws 52 and 105
        text: >-
          The book says "to the lead of a lone hand". We take that to mean a trick that the lone player has led to. An
          opponent's own lead out of turn then comes under Law 52. A wider reading would apply Law 105 to that too.

irregularities:
  lead-out-of-turn:
    title: Lead out of turn
    summary: The wrong player led to a trick
    aliases: [LOOT, false-lead, opening-lead-out-of-turn]
    law: ["52", "53", "104"]
    who: Who led?
    decision: lead-out-of-turn
    see-also: [premature-play, lead-before-discard]
  premature-play:
    title: Play out of turn
    summary: A player played to a trick too soon, or led again without waiting for partner
    aliases: [play-out-of-turn]
    law: ["58", "59", "47", "105"]
    who: Who played too soon?
    decision: premature-play
    see-also: [lead-out-of-turn]

facts:
  false-lead-followed:
    ask: How many of the other players have played to that lead?
    law: "53"
    help: In a lone hand, leave out the partner who is not playing.
    complete: yes
    choices:
      none: {label: None, means: Nobody has played to the lead}
      some: {label: "Some, but not all", means: "Some of the others have played to the lead, but not all"}
      all: {label: All of them, means: All the other players have played to the lead}
  false-lead-penalty:
    ask: "There are two options for {non-offenders}. One player chooses, without advice, and the choice is final."
    by: non-offenders
    law: ["52", "85"]
    choices:
      call-card:
        label: Call the card
        means: "{Non-offenders} chose to call the card"
        law: "52"
        consequence: >-
          You may have the card left face up. You can then call for it at any of {offender}'s turns until it is played,
          unless playing it would be a revoke.
        outcome:
          id: lead.card-called
          law: "52"
          verdict: The right player leads. {Offender}'s card may be called, but no suit.
          say: The lead does not count, and the right player leads. No suit can now be called.
          then: [card-may-be-called]
      call-suit:
        label: Call a suit
        means: "{Non-offenders} chose to call a suit"
        law: "52"
        consequence: >-
          You may name the suit to be led the next time {offender} or {partner} is on lead, which may be now. The card
          is picked up. If the leader has none of your suit, the penalty is paid.
        outcome:
          id: lead.suit-called
          law: "52"
          verdict: The right player leads. {Non-offenders} may call a suit when {offender} or partner next leads.
          say: >-
            The right player leads. The next time {offender} or {partner} is on lead, even if that is now,
            {non-offenders} may name the suit, for one lead only.
          penalty: [{kind: lead-restriction, who: both, restriction: require, duration: once}]
          also:
            - law: "52"
              authority: Our reading of Law 52
              say: "{Offender} picks the card up."
              penalty: [{kind: pick-up-card, whose: offender}]
              board: nothing
            - law: ["57", "54"]
              say: A leader with none of that suit may lead anything. Otherwise, disobeying costs the same as a revoke.
          follow-ups:
            - when: "{Offender} is the next of that side to lead"
              say: Wait for the suit to be named before you lead.
              law: "52"
              irregularity: lead-restriction
            - when: "{Partner} is the next of that side to lead"
              say: Wait for the suit to be named before you lead.
              law: "52"
              irregularity: lead-restriction
              naming: {offender: partner, partner: offender}
  early-play:
    ask: What did {offender} do too soon?
    law: ["47", "58", "59"]
    help: Count round from the leader of this trick, who is first. The second and fourth players are partners.
    choices:
      followed: {label: Played to a trick ahead of another player, means: "{Offender} played to a trick out of turn"}
      led-again:
        label: Played a card, then led again before partner had played
        means: "{Offender} led again before {partner} had played"
      led: {label: Led when it was another player's lead, means: "{Offender} led out of turn"}
  early-play-order:
    ask: In what order were the cards played?
    law: ["58", "59"]
    help: Count round from the leader of this trick, who is first. The second and fourth players are partners.
    choices:
      third-before-second: The third player played before the second
      fourth-before-partner: The fourth player played before both the second and the third
      fourth-after-third: The third player played before the second, and then so did the fourth
      fourth-before-third: The fourth player played after the second, but before the third
  lone-player-led:
    ask: Did the lone player lead to this trick?
    type: yes-no
    yes: The lone player led to this trick
    no: The lone player did not lead to this trick
    law: "105"
  first-card-winning:
    ask: Was {offender}'s first card a winner against the opponents?
    type: yes-no
    yes: The first card was a winner against the opponents
    no: The first card was not a winner against the opponents
    law: "47"
    help: >-
      It was, if it was the highest card yet played to the unfinished trick, or a lead that the opponents could not
      beat.
  led-on-option:
    ask: "There are two options for {non-offenders}."
    by: non-offenders
    law: "47"
    choices:
      win:
        label: Make partner win a trick
        means: "{Non-offenders} demanded that {partner} win one of the tricks"
        consequence: >-
          You may make {partner} win the first of those tricks, or any other of them, if able. You may also call the
          cards that were played too soon.
      no-demand:
        label: Let partner play freely
        means: "{Non-offenders} made no demand on {partner}"
        consequence: You may let {partner} play any legal card. You may still call the cards that were played too soon.
  win-or-lose-demand:
    ask: "There are two options for {non-offenders}. One player chooses, without advice, and the choice is final."
    by: non-offenders
    law: ["59", "85"]
    choices:
      win:
        label: Win the trick
        means: "{Non-offenders} demanded that the trick be won"
        law: "59"
        consequence: You may make {partner} win this trick, if a legal card will do it.
      lose:
        label: Lose the trick
        means: "{Non-offenders} demanded that the trick be lost"
        law: "59"
        consequence: You may make {partner} lose this trick, if a legal card will do it.

decisions:
  lead-out-of-turn:
    title: Lead out of turn
    rules:
      - id: lead.trick-complete
        when: {false-lead-followed: all, lone-player: nobody}
        law: "53"
        verdict: same
        say: Everyone has played, so the trick stands and there is no penalty. Its winner leads next.
        penalty: [{kind: lead-stands}]
      - id: lead.trick-complete-lone-hand
        when: {false-lead-followed: all, lone-player: [offender, opponent]}
        law: "53"
        authority: Our reading of Law 53
        verdict: same
        say: Everyone in the hand has played, so the trick stands and there is no penalty. Its winner leads next.
        do: The law speaks of three other players. In a lone hand we take two to be enough.
        penalty: [{kind: lead-stands}]
      - id: lead.partly-followed
        when: {false-lead-followed: some, lone-player: [nobody, offender, opponent]}
        law: "53"
        say: Those who played to the wrong lead take their cards back, with no penalty.
        then: [false-lead]
      - id: lead.not-followed
        when: {false-lead-followed: none, lone-player: [nobody, offender, opponent]}
        then: [false-lead]
      - id: lead.by-lone-partner
        when: {lone-player: partner}
        law: "100"
        authority: Our reading of Laws 52 and 100
        do: The laws do not deal with a lead by the partner who sits out. We treat it as a card played to the trick.
        then: [lone-partner-played]

  false-lead:
    title: The penalty for a lead out of turn
    rules:
      - id: lead.by-lone-player
        when: {lone-player: offender}
        law: "104"
        verdict: The right player leads. {Offender}'s card is exposed, and may be called.
        say: A lone player's lead out of turn is an exposed card. The right player now leads.
        then: [card-may-be-called]
        also:
          - law: "104"
            authority: Our reading of Laws 52 and 104
            do: This is the only penalty named for a lone player, so do not let a suit be called instead.
      - id: lead.against-lone-player
        when: {lone-player: opponent}
        law: "52"
        authority: Our reading of Laws 52 and 105
        do: >-
          The lone player has the usual choice. We keep the heavier penalty, both hands face up, for a play out of turn
          to the lone player's own lead. The wording is not clear.
        then: [false-lead-penalty]
      - id: lead.opponents-consulted
        when: {lone-player: nobody, partners-consulted: yes}
        law: ["85", "52"]
        verdict: same
        say: "{Non-offenders} discussed which penalty to take, and so lost both. The right player leads."
        also:
          - law: "85"
            authority: Our reading of Laws 46, 52 and 85
            say: "{Offender} picks the card up."
            penalty: [{kind: pick-up-card, whose: offender}]
            board: nothing
    otherwise: false-lead-penalty

  premature-play:
    title: Play out of turn
    rules:
      - id: early-play.was-a-lead
        when: {early-play: led}
        then: [lead-out-of-turn]
      - id: early-play.by-lone-partner
        when: {early-play: [followed, led-again], lone-player: partner}
        then: [lone-partner-played]
      - id: early-play.third-hand
        when: {early-play: followed, lone-player: nobody, early-play-order: third-before-second}
        law: "58"
        verdict: same
        say: >-
          The card stands. The fourth player may now play before the second, if that suits. There is no other penalty.
        penalty: [{kind: card-played, whose: offender}]
        board: nothing
      - id: early-play.fourth-hand-entitled
        when: {early-play: followed, lone-player: nobody, early-play-order: fourth-after-third}
        law: "58"
        verdict: same
        say: >-
          The third player played early, so the fourth was free to play before partner. The cards stand, with no
          penalty.
        penalty: [{kind: card-played, whose: offender}]
        board: nothing
      - id: early-play.fourth-hand
        when: {early-play: followed, lone-player: nobody, early-play-order: fourth-before-partner}
        then: [fourth-hand-early]
      - id: early-play.fourth-before-third
        when: {early-play: followed, lone-player: nobody, early-play-order: fourth-before-third}
        law: "59"
        authority: Our reading of Law 59
        verdict: same
        say: "{Partner} had already played, so the card stands and there is no penalty."
        do: The laws are silent on this order of play. They penalize the fourth player only for playing before partner.
        penalty: [{kind: card-played, whose: offender}]
        board: nothing
      - id: early-play.to-lone-lead
        when: {early-play: followed, lone-player: opponent, lone-player-led: yes}
        law: "105"
        verdict: "{Offender} and {partner} lay their hands face up, and the lone player may call their cards."
        say: >-
          {Offender} played out of turn to the lone player's lead. {Offender} and {partner} both lay their hands face up
          on the table. The lone player may call their cards for the rest of the hand.
        penalty: [{kind: callable-card, whose: both}]
        also:
          - {law: "55", say: No call can force a revoke.}
        follow-ups:
          - when: "{Offender} disputes the call of a card"
            say: Call me before playing another card.
            law: ["55", "56"]
            irregularity: penalty-card
          - when: "{Partner} disputes the call of a card"
            say: Call me before playing another card.
            law: ["55", "56"]
            irregularity: penalty-card
            naming: {offender: partner, partner: offender}
      - id: early-play.to-partner-lead
        when: {early-play: followed, lone-player: opponent, lone-player-led: no}
        law: ["105", "58"]
        authority: Our reading of Laws 58 and 105
        verdict: same
        say: The lone player did not lead to this trick, so the card stands and there is no penalty.
        do: >-
          The wording is not clear. We keep the penalty of laying down both hands for a trick that the lone player has
          led to, and no other law penalizes playing early to partner's lead.
        penalty: [{kind: card-played, whose: offender}]
        board: nothing
      - id: early-play.by-lone-player
        when: {early-play: followed, lone-player: offender}
        law: "104"
        authority: Our reading of Laws 59 and 104
        verdict: same
        say: "{Offender} is playing alone and has no partner to help. The card stands, with no penalty."
        do: The laws are silent on this. They penalize a lone player for leading out of turn, not for following early.
        penalty: [{kind: card-played, whose: offender}]
        board: nothing
      - id: early-play.led-on
        when: {early-play: led-again, lone-player: [nobody, opponent], first-card-winning: yes, led-on-option: win}
        law: "47"
        verdict: "{Partner} must win the trick named, if able. {Offender}'s later cards may be called."
        say: >-
          {Partner} must win, if able, whichever of those tricks is named by {non-offenders}. Each card that {offender}
          played after the first is exposed.
        penalty: [{kind: play-restriction, who: partner, restriction: win}]
        then: [card-may-be-called, win-or-lose-duty]
      - id: early-play.led-on-no-demand
        when:
          early-play: led-again
          lone-player: [nobody, opponent]
          first-card-winning: yes
          led-on-option: no-demand
        law: "47"
        verdict: "{Partner} may play any legal card. {Offender}'s later cards may be called."
        say: "{Partner} may play any legal card. Each card that {offender} played after the first is exposed."
        then: [card-may-be-called]
      - id: early-play.led-on-after-loser
        when: {early-play: led-again, lone-player: [nobody, opponent], first-card-winning: no}
        law: ["47", "52"]
        authority: Our reading of Laws 47 and 52
        say: Finish the first trick. The second card is a lead out of turn.
        do: The law on playing on covers only a winning card, so we use the ordinary law for the second card.
        then: [false-lead]
      - id: early-play.lone-player-led-on
        when: {early-play: led-again, lone-player: offender}
        law: ["104", "47"]
        authority: Our reading of Laws 47 and 104
        verdict: same
        say: >-
          {Offender} is playing alone, so had no partner to wait for. Play the tricks in order. There is no penalty.
        do: If an opponent wins the earlier trick, the next card was a lead out of turn.
        follow-ups:
          - when: An opponent wins the earlier trick
            say: The next card was then led out of turn.
            law: "104"
            irregularity: lead-out-of-turn
            keep: [lone-player]

  fourth-hand-early:
    title: The fourth player played before partner
    rules:
      - id: early-play.opponents-consulted
        when: {partners-consulted: yes}
        law: ["85", "59"]
        authority: Our reading of Laws 59 and 85
        verdict: same
        say: "{Non-offenders} discussed what to demand, and so lost the right. {Partner} may play any legal card."
        do: We count winning and losing the trick as a choice of two penalties.
      - id: early-play.partner-must-win
        when: {partners-consulted: no, win-or-lose-demand: win}
        law: "59"
        verdict: same
        say: "{Offender}'s card stands. {Partner} must win this trick if able."
        penalty: [{kind: play-restriction, who: partner, restriction: win}]
        then: [win-or-lose-duty]
      - id: early-play.partner-must-lose
        when: {partners-consulted: no, win-or-lose-demand: lose}
        law: "59"
        verdict: same
        say: "{Offender}'s card stands. {Partner} must lose this trick if able."
        penalty: [{kind: play-restriction, who: partner, restriction: lose}]
        then: [win-or-lose-duty]
