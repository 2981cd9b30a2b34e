package app.lote.ui.background;

import static java.util.Objects.requireNonNull;

import app.lote.text.Texts;
import java.awt.AWTError;
import java.awt.AWTException;
import java.awt.Image;
import java.awt.MenuItem;
import java.awt.PopupMenu;
import java.awt.SystemTray;
import java.awt.TrayIcon;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.io.IOException;
import java.util.logging.Level;
import java.util.logging.Logger;
import javax.imageio.ImageIO;
import org.jspecify.annotations.Nullable;

/** Lote's icon in the system's tray. JavaFX has none, so this is AWT's, and its actions run on AWT's thread. */
final class Tray {
    private static final Logger LOG = Logger.getLogger(Tray.class.getName());

    private final Runnable open;
    private final Runnable quit;
    private volatile @Nullable TrayIcon icon;

    Tray(Runnable open, Runnable quit) {
        this.open = open;
        this.quit = quit;
    }

    boolean isShown() {
        return icon != null;
    }

    /** Blocks while AWT starts. Does nothing where there is no tray. */
    synchronized void show(Texts texts) {
        hide();
        try {
            if (SystemTray.isSupported()) {
                TrayIcon made = make(texts);
                SystemTray.getSystemTray().add(made);
                icon = made;
            }
        } catch (AWTException | IOException | UnsupportedOperationException | AWTError | LinkageError e) {
            LOG.log(Level.INFO, "There is no tray icon", e);
        }
    }

    synchronized void hide() {
        if (icon != null) {
            SystemTray.getSystemTray().remove(icon);
            icon = null;
        }
    }

    /** False if there is no icon to show it at. */
    boolean tell(String title, String text) {
        TrayIcon shown = icon;
        if (shown != null) {
            shown.displayMessage(title, text, TrayIcon.MessageType.WARNING);
        }
        return shown != null;
    }

    private TrayIcon make(Texts texts) throws IOException {
        PopupMenu menu = new PopupMenu();
        menu.add(new MenuItem(texts.get("desktop.open"))).addActionListener(event -> open.run());
        menu.add(new MenuItem(texts.get("desktop.quit"))).addActionListener(event -> quit.run());
        int size = SystemTray.getSystemTray().getTrayIconSize().height;
        Image image = ImageIO.read(requireNonNull(Tray.class.getResource("/app/lote/ui/icon.png")))
                .getScaledInstance(size, size, Image.SCALE_SMOOTH);
        TrayIcon made = new TrayIcon(image, "Lote", menu);
        made.setImageAutoSize(true);
        made.addActionListener(event -> open.run()); // a click on a notification, or the keyboard
        made.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent click) {
                if (click.getButton() == MouseEvent.BUTTON1) {
                    open.run();
                }
            }
        });
        return made;
    }
}
