"""Specialties to suggest, each with its English and its Spanish name."""

from solo.rules.vocabulary import fold
from solo.systems.chronicles.sheet import Character
from solo.words import Term

_NAMES = {
    "academics": {"History": "Historia", "Law": "Leyes", "Research": "Documentación"},
    "computer": {"Hacking": "Hackear", "Security": "Seguridad", "Data Recovery": "Recuperación de datos"},
    "crafts": {"Cars": "Automóviles", "Repairs": "Reparaciones", "Forgery": "Falsificación"},
    "investigation": {"Records": "Archivos", "Crime Scenes": "Escenas del crimen", "Codes": "Criptografía"},
    "medicine": {"First Aid": "Primeros auxilios", "Surgery": "Cirugía", "Drugs": "Farmacia"},
    "occult": {"Ghosts": "Fantasmas", "Vampires": "Vampiros", "Folklore": "Folclore"},
    "politics": {
        "Bureaucracy": "Burocracia",
        "Scandals": "Escándalos",
        "Organized Crime": "Crimen organizado",
    },
    "science": {"Chemistry": "Química", "Blood": "Hematología", "Physics": "Física"},
    "athletics": {"Climbing": "Escalar", "Running": "Correr", "Throwing": "Lanzar"},
    "brawl": {"Boxing": "Boxeo", "Grappling": "Presa", "Dirty Fighting": "Pelea sucia"},
    "drive": {"Pursuit": "Persecución", "Evasion": "Evasión", "Motorcycles": "Motocicletas"},
    "firearms": {"Pistols": "Pistolas", "Rifles": "Rifles", "Shotguns": "Escopetas"},
    "larceny": {"Locks": "Cerraduras", "Safes": "Cajas fuertes", "Pickpocketing": "Carterismo"},
    "stealth": {"Shadowing": "Seguimientos", "Crowds": "Multitudes", "Keeping Still": "Inmovilidad"},
    "survival": {"Hunting": "Cazar", "Shelter": "Cobijo", "Navigation": "Orientación"},
    "weaponry": {"Clubs": "Garrotes", "Knives": "Cuchillos", "Swords": "Espadas"},
    "animal ken": {"Dogs": "Perros", "Calming": "Calmar", "Training": "Adiestrar"},
    "empathy": {"Lies": "Mentiras", "Motives": "Motivaciones", "Grief": "Duelo"},
    "expression": {"Journalism": "Periodismo", "Singing": "Canto", "Speeches": "Discursos"},
    "intimidation": {
        "Staring": "Mirada",
        "Interrogation": "Interrogatorio",
        "Veiled Threats": "Amenazas veladas",
    },
    "persuasion": {"Interviews": "Entrevistas", "Haggling": "Regateo", "Seduction": "Seducción"},
    "socialize": {"Bars": "Bares", "Formal Events": "Eventos formales", "Parties": "Fiestas"},
    "streetwise": {"Rumors": "Rumores", "Gangs": "Bandas", "Black Market": "Mercado negro"},
    "subterfuge": {"Disguise": "Disfraz", "Misdirection": "Distracción", "Poker Face": "Cara de póquer"},
}
SUGGESTED = {skill: [Term(*pair) for pair in names.items()] for skill, names in _NAMES.items()}
_ENGLISH = {fold(term.spanish): fold(term.english) for terms in SUGGESTED.values() for term in terms}


def specialty_key(name: str) -> str:
    """What specialties are compared by, so that one written in either language counts in the other."""
    return _ENGLISH.get(fold(name), fold(name))


def suggestions_for(sheet: Character, skill: str) -> list[Term]:
    """The suggested specialties of a Skill that the character does not have yet."""
    held = {specialty_key(name) for name in sheet.specialties.get(skill, ())}
    return [term for term in SUGGESTED[skill] if specialty_key(term.english) not in held]
