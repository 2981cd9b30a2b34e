package app.lote.ui.kit.navigation;

import app.lote.text.Texts;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Enumeration;
import java.util.ResourceBundle;
import javafx.fxml.FXMLLoader;
import javafx.scene.Parent;

/** Pairs {@code ReportController} with {@code Report.fxml}, and so on. */
final class Views {
    private Views() {}

    static Parent load(Object controller, Texts texts) {
        Class<?> type = controller.getClass();
        String file = type.getSimpleName().replace("Controller", ".fxml");
        FXMLLoader loader = new FXMLLoader(type.getResource(file), new FormattingBundle(texts));
        loader.setController(controller);
        try {
            return loader.load();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** FXML would show a pattern as it stands, its quoted braces included. */
    private static final class FormattingBundle extends ResourceBundle {
        private final Texts texts;

        FormattingBundle(Texts texts) {
            this.texts = texts;
        }

        @Override
        public boolean containsKey(String key) {
            return true;
        }

        @Override
        protected Object handleGetObject(String key) {
            return texts.get(key);
        }

        @Override
        public Enumeration<String> getKeys() {
            return texts.bundle("ui").getKeys();
        }
    }
}
