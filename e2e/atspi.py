"""Prints, as JSON, a Python expression about `node`: the enabled accessible with a role and a name.

Usage: atspi.py ROLE NAME EXPRESSION. It prints null while there is no such accessible.
"""

import json
import sys

import pyatspi

role, name, expression = sys.argv[1:]


def is_wanted(each):
    return each and each.getRoleName() == role and each.name == name and each.getState().contains(pyatspi.STATE_SENSITIVE)


def actions():
    action = node.queryAction()
    return [action.getName(index) for index in range(action.nActions)]


def do(action):
    return node.queryAction().doAction(actions().index(action))


def related(kind):
    relations = [each for each in node.getRelationSet() if each.getRelationType() == kind]
    return [text_of(each.getTarget(index)) for each in relations for index in range(each.getNTargets())]


def text_of(each):
    return each.queryText().getText(0, -1) if "Text" in each.get_interfaces() else ""


def dump(each):
    """All that a screen reader could learn from a subtree."""
    return [each.name, each.description, text_of(each), each.getAttributes(), [dump(child) for child in each if child]]


node = pyatspi.findDescendant(pyatspi.Registry.getDesktop(0), is_wanted)
print(json.dumps(None if node is None else eval(expression), ensure_ascii=False))
