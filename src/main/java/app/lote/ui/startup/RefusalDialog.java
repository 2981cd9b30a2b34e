package app.lote.ui.startup;

import java.awt.AWTError;
import java.awt.HeadlessException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.logging.Level;
import java.util.logging.Logger;
import javax.swing.JOptionPane;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;

/**
 * Says why the window cannot open, since a start from a menu has no terminal. It is Swing's, so that it also shows when
 * JavaFX is what has failed.
 */
public final class RefusalDialog {
    private static final int COLUMNS = 48;

    private RefusalDialog() {}

    /** Blocks until it is closed. Does nothing where there is no display. */
    public static void show(String text) {
        try {
            CompletableFuture.runAsync(() -> showNow(text), SwingUtilities::invokeLater)
                    .join();
        } catch (CompletionException | HeadlessException | AWTError | LinkageError e) {
            Logger.getLogger(RefusalDialog.class.getName()).log(Level.FINE, "There is no display for the error", e);
        }
    }

    private static void showNow(String text) {
        JTextArea words = new JTextArea(text, 0, COLUMNS);
        words.setLineWrap(true);
        words.setWrapStyleWord(true);
        words.setEditable(false);
        words.setOpaque(false);
        words.setSize(words.getPreferredSize().width, 1); // it knows its height only once it has a width
        JOptionPane.showMessageDialog(null, words, "Lote", JOptionPane.ERROR_MESSAGE);
    }
}
