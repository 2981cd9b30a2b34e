package app.lote.cli.command.shop;

import app.lote.support.OperatingSystem;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** Opens a page for a command. AWT's way would use the screen of the process that runs it, which may be a server's. */
final class SystemBrowser {
    private SystemBrowser() {}

    /** False if the person who typed the command, in that environment, would see no browser. */
    static boolean open(String address, Map<String, String> environment) {
        OperatingSystem system = OperatingSystem.current();
        boolean hasScreen = system != OperatingSystem.LINUX
                || environment.containsKey("DISPLAY")
                || environment.containsKey("WAYLAND_DISPLAY");
        if (!hasScreen || environment.containsKey("SSH_CONNECTION")) {
            return false;
        }
        ProcessBuilder opener = new ProcessBuilder(
                system == OperatingSystem.WINDOWS
                        ? List.of("rundll32", "url.dll,FileProtocolHandler", address)
                        : List.of(system == OperatingSystem.LINUX ? "xdg-open" : "open", address));
        opener.environment().putAll(environment);
        try {
            opener.redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
            return true;
        } catch (IOException noOpener) {
            return false;
        }
    }
}
