"""A StatusNotifier tray with no pixels. It prints the bus name and object path of each item that registers."""

from gi.repository import Gio, GLib

NAME = "org.kde.StatusNotifierWatcher"
INTERFACE = f"""<node><interface name="{NAME}">
  <method name="RegisterStatusNotifierItem"><arg type="s" direction="in"/></method>
  <property name="IsStatusNotifierHostRegistered" type="b" access="read"/>
</interface></node>"""


def register(_bus, sender, _path, _interface, _method, arguments, call):
    item = arguments[0]
    print(f"{sender} {item}" if item.startswith("/") else f"{item} /StatusNotifierItem", flush=True)
    call.return_value(None)


bus = Gio.bus_get_sync(Gio.BusType.SESSION)
interface = Gio.DBusNodeInfo.new_for_xml(INTERFACE).interfaces[0]
bus.register_object("/StatusNotifierWatcher", interface, register, lambda *_: GLib.Variant("b", True))
Gio.bus_own_name_on_connection(bus, NAME, Gio.BusNameOwnerFlags.NONE, lambda *_: print("ready", flush=True))
GLib.MainLoop().run()
