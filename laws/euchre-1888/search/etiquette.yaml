situations:
  - title: Hints and signals
    irregularity: conduct
    law: ["109", "106"]
    facts: {conduct-complaint: hint}
    phrases:
      - they're signalling each other
      - taps his ring when he wants diamonds
      - groaned and said what a rotten hand
      - cross boarding during the bidding
      - winking and making faces at partner
      - said i could help you in anything black
  - title: A telling pause or quick pass
    irregularity: conduct
    law: ["116", "106"]
    facts: {conduct-complaint: manner}
    phrases:
      - thought forever and then passed
      - long hesitation told partner he had trump
      - snap passes whenever she has nothing
      - hemmed and hawed before knocking
      - tone of voice gives away the bid
  - title: Next card pulled out early
    irregularity: conduct
    law: ["108", "106"]
    facts: {conduct-complaint: next-card-ready}
    phrases:
      - has the next lead ready before partner plays
      - pulls out another card to show his lead is good
      - already holding her second card up
      - telegraphing that the ace is boss
      - reaching for the next winner too soon
  - title: Asking to see the last trick
    irregularity: trick-inspection
    law: ["110", "84"]
    facts: {card-question: last-trick}
    phrases:
      - can i look at the last trick
      - wants to peek at the previous book
      - asked to see it again just to wake partner up
      - may we turn the last one back over
      - keeps reviewing the trick that was just taken
  - title: Revoking on purpose
    irregularity: conduct
    law: ["112", "63"]
    facts: {conduct-complaint: deliberate-revoke}
    phrases:
      - reneged on purpose
      - deliberately didn't follow to steal a trick
      - revoked again to cover up the first
      - is intentional reneging part of the game
      - hid the suit knowingly hoping we wouldn't notice
  - title: Using two packs
    irregularity: conduct
    law: ["107"]
    facts: {conduct-complaint: one-pack}
    phrases:
      - do we need two decks
      - only one pack at the table
      - both decks have the same backs
      - should the packs be different colors
      - is playing with a single deck ok
  - title: What etiquette can enforce
    law: ["106"]
    phrases:
      - is there a penalty for bad manners
      - keeps being rude, what can we do
      - poor sportsmanship every week
      - can i dock points for breaking etiquette
      - he ignores every warning about his behavior
  - title: A bystander interfered
    irregularity: spectator
    law: ["114"]
    facts: {spectator-complaint: interfered}
    phrases:
      - kibitzer told him what to play
      - someone watching pointed out the renege
      - onlooker walking round looking at hands
      - her husband keeps commenting from behind
      - spectator gave away who had the right
  - title: Asking a bystander what happened
    irregularity: spectator
    law: ["111"]
    facts: {spectator-complaint: asked-to-decide}
    phrases:
      - can a witness settle it
      - we disagree about what was said and someone watching saw
      - refuses to let an onlooker decide
      - his word against mine
      - ask a neutral person who led
  - title: Bets with bystanders
    irregularity: spectator
    law: ["113", "115"]
    phrases:
      - side bets with people watching
      - railbird bet against me and is looking at my cards
      - can spectators wager on the game
      - took a bet from an onlooker before the players had theirs
      - has money on the other team and stands behind me
