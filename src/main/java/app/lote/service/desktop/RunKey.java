package app.lote.service.desktop;

import static com.sun.jna.platform.win32.WinReg.HKEY_CURRENT_USER;
import static java.util.stream.Collectors.joining;

import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import com.sun.jna.platform.win32.Advapi32Util;
import com.sun.jna.platform.win32.Win32Exception;
import java.util.List;
import java.util.Optional;

/** A login entry on Windows: a value in the user's own part of the registry. */
record RunKey(String key, String name) implements LoginEntry {
    static final String AT_LOGIN = "Software\\Microsoft\\Windows\\CurrentVersion\\Run";

    /** Windows does not run a longer command from this key. */
    private static final int LONGEST_COMMAND = 260;

    @Override
    public String textFor(List<String> command) {
        // A backslash before the closing quote, as in "D:\", would escape it. No Windows path holds a quote.
        String line = command.stream()
                .map(word -> '"' + word.replaceFirst("\\\\+$", "$0$0") + '"')
                .collect(joining(" "));
        if (line.matches(".*%.*%.*")) { // which could be taken for a variable, and has no escape
            throw Failure.of(Reason.INVALID, "desktop.autostart.sign", line, "%");
        }
        if (line.length() > LONGEST_COMMAND) {
            throw Failure.of(Reason.INVALID, "desktop.autostart.too-long", LONGEST_COMMAND);
        }
        return line;
    }

    @Override
    public String place() {
        return "HKEY_CURRENT_USER\\" + key + "\\" + name;
    }

    @Override
    public Optional<String> read() {
        try {
            return Advapi32Util.registryValueExists(HKEY_CURRENT_USER, key, name)
                    ? Optional.of(
                            Advapi32Util.registryGetValues(HKEY_CURRENT_USER, key)
                                                    .get(name)
                                            instanceof String text
                                    ? text
                                    : "")
                    : Optional.empty();
        } catch (Win32Exception e) {
            throw refused(e);
        }
    }

    @Override
    public void write(String text) {
        try {
            Advapi32Util.registryCreateKey(HKEY_CURRENT_USER, key);
            Advapi32Util.registrySetStringValue(HKEY_CURRENT_USER, key, name, text);
        } catch (Win32Exception e) {
            throw refused(e);
        }
    }

    @Override
    public void remove() {
        try {
            if (read().isPresent()) {
                Advapi32Util.registryDeleteValue(HKEY_CURRENT_USER, key, name);
            }
        } catch (Win32Exception e) {
            throw refused(e);
        }
    }

    private static Failure refused(Win32Exception error) {
        return new Failure(
                Reason.STORAGE, Message.of("desktop.autostart.registry", String.valueOf(error.getMessage())), error);
    }
}
