## Sides

name-ultramarines = Ultramarines
    .the = the Ultramarines
name-imperial-fists = Imperial Fists
    .the = the Imperial Fists
name-blood-angels = Blood Angels
    .the = the Blood Angels
name-alien = Alien
    .the = the alien

## Figures

name-marine = marine
    .the = the marine
name-commander = commander
    .the = the commander
name-gretchin = gretchin
    .the = the gretchin
name-ork = ork
    .the = the ork
name-chaos-marine = chaos marine
    .the = the chaos marine
name-chaos-heavy = chaos heavy
    .the = the chaos heavy
name-chaos-commander = chaos commander
    .the = the chaos commander
name-android = android
    .the = the android
name-genestealer = genestealer
    .the = the genestealer
name-dreadnought = dreadnought
    .the = the dreadnought
name-blip = blip
    .the = the blip

## Weapons

name-bolter = bolter
    .the = the bolter
name-heavy-bolter = heavy bolter
    .the = the heavy bolter
name-axe-and-pistol = axe and pistol
    .the = the axe and pistol
name-glove-and-sword = glove and sword
    .the = the glove and sword
name-assault-cannon = assault cannon
    .the = the assault cannon
name-missile-launcher = missile launcher
    .the = the missile launcher
name-plasma-gun = plasma gun
    .the = the plasma gun
name-grenade = grenade
    .the = the grenade

## Directions and reinforcement colours

name-north = north
name-east = east
name-south = south
name-west = west
name-green = green
name-blue = blue
name-grey = grey

## Orders

name-fire = Fire!
name-move-it = Move It!
name-by-sections = By Sections
name-close-assault = Close Assault
name-photon-grenades = Photon Grenades
name-heavy-weapon = Heavy Weapon

## Equipment

name-targeter = Targeter
name-bolt-pistols = Bolt Pistols
name-melta-bomb = Melta Bomb
name-blind-grenades = Blind Grenades
name-bio-scanner = Bio-scanner
name-digital-weapons = Digital Weapons
name-medi-kit = Medi-kit
name-bionic-arm = Bionic Arm
name-force-field = Force Field
name-close-assault-blades = Close Assault Blades
name-combi-weapon = Combi-weapon
name-bionic-eye = Bionic Eye
name-suspensors = Suspensors

## Events

name-lure-of-chaos = Lure of Chaos
name-redeploy = Redeploy
name-master-control = Master Control
name-weapons-jammed = Weapons Jammed
name-out-of-ammo = Out of Ammo
name-suicide-android = Suicide Android
name-ork-mekaniak = Ork Mekaniak
name-alien-elite = Alien Elite
name-gretchin-bomber = Gretchin Bomber
name-alien-teleporter = Alien Teleporter
name-booby-trap = Booby Trap
name-corridor-defences = Corridor Defences
name-room-defences = Room Defences
name-equipment-malfunction = Equipment Malfunction
name-communications-malfunction = Communications Malfunction
name-report-in = Report In
name-new-orders = New Orders
name-battle-plan = Battle Plan
name-mothership-scan = Mothership Scan
name-mothership-communication = Mothership Communication
name-alien-task-force = Alien Task Force
name-mechanical-assault = Mechanical Assault
name-frenzy = Frenzy
name-android-fault = Android Fault
name-psychic-attack = Psychic Attack

## Ranks

name-marine-rank-0 = Sergeant
name-marine-rank-1 = Lieutenant Primus
name-marine-rank-2 = Lieutenant Senioris
name-marine-rank-3 = Captain Primus
name-marine-rank-4 = Captain Senioris
name-alien-rank-0 = Chaos Renegade
name-alien-rank-1 = Chaos Warrior
name-alien-rank-2 = Champion of Chaos
name-alien-rank-3 = Chaos Commander
name-alien-rank-4 = Lord of Chaos

## Missions

name-mission-1 = Seek and Destroy
name-mission-2 = Clearing Action
name-mission-3 = Interception
name-mission-4 = Diversionary Action
name-mission-5 = Clearing Up
name-mission-6 = Chaos Marines
name-mission-7 = Secure Loading Bay
name-mission-8 = Withdrawal
name-mission-9 = Destroy Command Centre
name-mission-10 = Disable Defense Shield
name-mission-11 = Eliminate Alien Command
name-mission-12 = Assault

## The printed boards, by names of our own

name-command-centre = Command centre
name-loading-room = Loading room
name-machine-room = Machine room
name-reactor-room = Reactor room
