"""Everyday words, by kind. They carry no figure of any game.

A word that is missing here becomes a note, or makes its row a draft. A phrase has no spaces.
"""

_PLAYABLE = """human elf dwarf halfling gnome hobbit tiefling dragonborn aasimar drow duergar
lizardfolk catfolk ratfolk halforc halfelf halfdwarf """
_BIG = """ogre halfogre troll giant halfgiant goliath minotaur centaur cyclops ettin dragon wyvern
hydra golem treant owlbear bugbear """
_MONSTERS = """orc goblin hobgoblin kobold gnoll lizardman beastman wolf warg worg rat bat spider
snake serpent bear boar beetle centipede crocodile ape scorpion lion skeleton zombie ghoul wight
wraith ghost mummy vampire lich demon devil imp harpy gargoyle ooze slime troglodyte werewolf
wererat stirge hag drake """
_VILLAINS = """bandit brigand raider cultist thug pirate cutpurse cutthroat robber marauder reaver
outlaw assassin smuggler slaver berserker necromancer minion """
_FOLLOWERS = """hireling henchman retainer companion follower ally allied friendly pet mount porter
torchbearer linkboy squire familiar mule pony horse dog hound """
_RANKS = "frontrank secondrank backrank rearrank frontrow secondrow backrow frontline backline "
_ENDS = "front middle rear van vanguard rearguard "
_FOLK = """guard guardsman soldier knight captain sergeant lieutenant chief chieftain boss leader
king queen lord archer spearman pikeman swordsman crossbowman manatarms mercenary militia scout
warrior acolyte priest shaman villager peasant commoner veteran sentry watchman champion """
_CLASSES = """fighter thief rogue cleric wizard mage magicuser mu sorcerer warlock witch druid
ranger paladin bard barbarian monk artificer illusionist hunter sellsword lawful neutral chaotic
good evil unaligned lg ln le ng ne cg cn ce male female man woman humanoid beast undead
monstrosity fey fiend construct wounded """
_NATURAL = """bite teeth fang jaw claw talon fist punch kick tail tentacle horn tusk hoof slam gore
beak sting stinger pincer mandible """

WORDS = {
    "natural": _NATURAL,
    "weapon": _NATURAL
    + """pike lance halberd glaive polearm bill trident javelin dagger dirk rapier sabre saber
    scimitar cutlass katana falchion mace club greatclub cudgel flail maul morningstar hatchet whip
    scythe sickle pitchfork pick warpick cleaver machete claymore naginata shiv harpoon mattock""",
    "quality": """rusty silver silvered magic magical iron steel bronze bone stone flint wooden old
    short long great big little heavy light war hand battle boot fine crude sharp blunt notched
    spiked barbed jagged curved broken cursed enchanted flaming poisoned masterwork black elven
    dwarven hunting throwing carving giant boar tiny small medium large huge""",
    "grip": """1h 2h onehanded twohanded 1handed 2handed onehand twohands bothhands inonehand
    intwohands inbothhands""",
    "missile": """sling dart blowgun pistol musket rifle shuriken ranged breath breathweapon aura
    gaze spit fireball""",
    "gear": """shield buckler armour armor mail chain chainmail plate platemail leather gambeson
    helm helmet breastplate cloak robe rope torch lantern ration arrow bolt quiver potion scroll
    wand ring spellbook holysymbol tool kit pack backpack sack oil flask coin gem pole spike""",
    "stat": """ac aac thac0 thaco hp hd hitpoint hitdice hit health wound armourclass armorclass
    armour armor defence defense dr level lvl lv xp cr challenge age weight lb kg str strength dex
    dexterity con constitution int intelligence wis wisdom cha charisma agi agility finesse force
    will wil wp luck morale ml save sv perception passiveperception pp stealth athletics skill ws
    bonus tohit damage dmg die grade init initiative speed spd move movement mv fly swim climb
    burrow darkvision infravision size touch reach range length height ht tall high width wide
    ceiling people space floor gold gp sp cp mana mp al alignment proficiency dc na tt race species
    ancestry player playedby class type kin skills senses languages savingthrows
    wingspan""",
    "attack": "attack atk att atks ab melee meleeweaponattack meleeattack action",
    "class": _CLASSES + _PLAYABLE,
    "people": _PLAYABLE + _BIG + _MONSTERS,
    "big": _BIG,
    "hostile": _BIG + _MONSTERS + _VILLAINS,
    "someone": _PLAYABLE + _BIG + _MONSTERS + _VILLAINS + _FOLK + _FOLLOWERS + "man",
    "follower": _FOLLOWERS + _RANKS + _ENDS,
    "rank": _RANKS + _ENDS,
    "bystander": "npc prisoner captive other townsfolk",
    "fight": "ambush encounter lair den fight battle combat wave patrol warband reinforcement",
    "place": _RANKS
    + """room area cave cavern camp hall crypt tomb tower bridge road gate gatehouse mill
    cellar forest ruin temple shrine tavern inn dungeon mine pack gang company crew band order
    corridor passage doorway tunnel chamber post pen scene""",
    "title": """week session day night chapter part act episode campaign roster tonight
    monday tuesday wednesday thursday friday saturday sunday""",
    "aside": """note loot treasure reward terrain weather lighting tactic trap hazard hook clue
    rumour rumor secret date time location map source exported author page todo reminder remember
    recap goal quest chest description total grandtotal background spell trait feat tag alias
    setup objective feature special personality appearance motive xp empty none nothing tbd""",
    "filler": """a an the and or with of in on for each plus also his her their its has have is are
    wields wielding carries carrying armed gear equipment inventory arms""",
    "unit": "ft feet inches m cm metre meter",
    "pronoun": "they them he she it we you there this these if when each",
    "namesake": """al bill con dex dirk dory kris mace lance pike partisan punch fang talon claw
    will""",
}
_PARTICLES = "the of and with & de la le du da di del der den von van y al bin ibn"
PARTICLES = frozenset(_PARTICLES.split())
"""Small words within a name."""
PUT_AWAY = r"\b(?:broken|lost|dropped|left|sheathed|stowed|slung|spare|backup|off.?hand)\b"
IN_HAND = r"\b(?:in hand|main.?hand|main|primary|drawn|held|equipped|wielded|ready)\b"
"""These two find a remark on which weapon is being used."""
WEAPON_ENDINGS = ("sword", "spear", "axe", "hammer", "staff", "blade", "knife", "knive")
SIDES = {
    "party": """party pc pcs player playercharacter character hero ally adventurer friend us goodguy
    partymember partyroster ourside""",
    "foes": """foe enemy monster opponent opposition adversary villain hostile baddie badguy
    encounter them vs versus against theirside""",
}
TITLES = {
    "name": """name character charactername fighter creature monster combatant who pc npc enemy foe
    hero adventurer opponent villain""",
    "count": "count howmany qty quantity number num amount numberappearing noappearing",
    "side": "side team faction allegiance",
    "group": "group encounter squad band",
    "weapon": """weapon weapons wpn mainweapon primaryweapon weapon1 weapon2 weapon3 secondweapon
    secondaryweapon otherweapon spareweapon backupweapon meleeweapon spare sidearm""",
}
