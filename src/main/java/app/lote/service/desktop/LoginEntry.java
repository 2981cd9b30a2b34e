package app.lote.service.desktop;

import java.util.List;
import java.util.Optional;

/** The place where one system keeps a command to run when the user logs in. Trouble is thrown as a failure. */
interface LoginEntry {
    /** The command in this system's notation. Refuses one that the notation cannot carry unchanged. */
    String textFor(List<String> command);

    /** Where it is kept, as the user would look for it. */
    String place();

    /** Empty if nothing stands there. Anything but plain text, such as a link or a folder, reads as "". */
    Optional<String> read();

    void write(String text);

    void remove();
}
