"""Specialties to suggest, each with its English and its Spanish name."""

from solo.rules.vocabulary import fold
from solo.systems.chronicles.sheet import Character
from solo.words import Term

SUGGESTED = {
    "academics": (Term("History", "Historia"), Term("Law", "Leyes"), Term("Research", "Documentación")),
    "computer": (
        Term("Hacking", "Hackear"),
        Term("Security", "Seguridad"),
        Term("Data Recovery", "Recuperación de datos"),
    ),
    "crafts": (
        Term("Cars", "Automóviles"),
        Term("Repairs", "Reparaciones"),
        Term("Forgery", "Falsificación"),
    ),
    "investigation": (
        Term("Records", "Archivos"),
        Term("Crime Scenes", "Escenas del crimen"),
        Term("Codes", "Criptografía"),
    ),
    "medicine": (
        Term("First Aid", "Primeros auxilios"),
        Term("Surgery", "Cirugía"),
        Term("Drugs", "Farmacia"),
    ),
    "occult": (Term("Ghosts", "Fantasmas"), Term("Vampires", "Vampiros"), Term("Folklore", "Folclore")),
    "politics": (
        Term("Bureaucracy", "Burocracia"),
        Term("Scandals", "Escándalos"),
        Term("Organized Crime", "Crimen organizado"),
    ),
    "science": (Term("Chemistry", "Química"), Term("Blood", "Hematología"), Term("Physics", "Física")),
    "athletics": (Term("Climbing", "Escalar"), Term("Running", "Correr"), Term("Throwing", "Lanzar")),
    "brawl": (Term("Boxing", "Boxeo"), Term("Grappling", "Presa"), Term("Dirty Fighting", "Pelea sucia")),
    "drive": (
        Term("Pursuit", "Persecución"),
        Term("Evasion", "Evasión"),
        Term("Motorcycles", "Motocicletas"),
    ),
    "firearms": (Term("Pistols", "Pistolas"), Term("Rifles", "Rifles"), Term("Shotguns", "Escopetas")),
    "larceny": (
        Term("Locks", "Cerraduras"),
        Term("Safes", "Cajas fuertes"),
        Term("Pickpocketing", "Carterismo"),
    ),
    "stealth": (
        Term("Shadowing", "Seguimientos"),
        Term("Crowds", "Multitudes"),
        Term("Keeping Still", "Inmovilidad"),
    ),
    "survival": (Term("Hunting", "Cazar"), Term("Shelter", "Cobijo"), Term("Navigation", "Orientación")),
    "weaponry": (Term("Clubs", "Garrotes"), Term("Knives", "Cuchillos"), Term("Swords", "Espadas")),
    "animal ken": (Term("Dogs", "Perros"), Term("Calming", "Calmar"), Term("Training", "Adiestrar")),
    "empathy": (Term("Lies", "Mentiras"), Term("Motives", "Motivaciones"), Term("Grief", "Duelo")),
    "expression": (Term("Journalism", "Periodismo"), Term("Singing", "Canto"), Term("Speeches", "Discursos")),
    "intimidation": (
        Term("Staring", "Mirada"),
        Term("Interrogation", "Interrogatorio"),
        Term("Veiled Threats", "Amenazas veladas"),
    ),
    "persuasion": (
        Term("Interviews", "Entrevistas"),
        Term("Haggling", "Regateo"),
        Term("Seduction", "Seducción"),
    ),
    "socialize": (
        Term("Bars", "Bares"),
        Term("Formal Events", "Eventos formales"),
        Term("Parties", "Fiestas"),
    ),
    "streetwise": (Term("Rumors", "Rumores"), Term("Gangs", "Bandas"), Term("Black Market", "Mercado negro")),
    "subterfuge": (
        Term("Disguise", "Disfraz"),
        Term("Misdirection", "Distracción"),
        Term("Poker Face", "Cara de póquer"),
    ),
}
_ENGLISH = {fold(term.spanish): fold(term.english) for terms in SUGGESTED.values() for term in terms}


def specialty_key(name: str) -> str:
    """What specialties are compared by, so that one written in either language counts in the other."""
    return _ENGLISH.get(fold(name), fold(name))


def suggestions_for(sheet: Character, skill: str) -> list[Term]:
    """The suggested specialties of a Skill that the character does not have yet."""
    held = {specialty_key(name) for name in sheet.specialties.get(skill, ())}
    return [term for term in SUGGESTED[skill] if specialty_key(term.english) not in held]
