package app.lote.ui.kit.controls;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/**
 * A dialog whose buttons say what they do. It never blocks: each answer has its own effect. It lies within the window,
 * because on some Linux desktops JavaFX 21 opens a second one at the wrong size (JDK-8316423).
 */
public final class Question {
    private static final double WIDTH = 580;
    private static final double TALLEST_CONTENT = 396;

    private final Layers layers;
    private final VBox body = new VBox();
    private final HBox answers = new HBox();
    private final Map<KeyCode, Button> keys = new EnumMap<>(KeyCode.class);
    private Runnable afterwards = () -> {};
    private @Nullable Runnable uncover;

    public Question(Layers layers, String heading) {
        this.layers = layers;
        body.getStyleClass().add("question");
        body.setMaxSize(WIDTH, Region.USE_PREF_SIZE);
        body.setAccessibleRole(AccessibleRole.DIALOG);
        body.setAccessibleText(heading);
        answers.getStyleClass().add("answers");
        with(new Prose(heading, Styles.TITLE_4));
    }

    /** Each line of the text is a paragraph. */
    public Question saying(String text) {
        body.setAccessibleHelp(text);
        VBox paragraphs = new VBox(6);
        text.lines().forEach(line -> paragraphs.getChildren().add(new Prose(line)));
        return with(paragraphs);
    }

    public Question with(Node content) {
        body.getChildren().add(content);
        return this;
    }

    /** For content that may be taller than the window. */
    public Question withScrolling(Node content) {
        ScrollPane pane = new ScrollPane(content);
        pane.setFitToWidth(true);
        if (content instanceof Region region) {
            // A scroll pane does not ask wrapped text how tall it is at its real width.
            pane.prefViewportHeightProperty().bind(region.heightProperty());
        }
        pane.setMaxHeight(TALLEST_CONTENT);
        return with(pane);
    }

    /** The answer that Enter gives. */
    public Question suggest(String text, Runnable effect) {
        keys.put(KeyCode.ENTER, add(text, effect, Styles.ACCENT));
        return this;
    }

    /** Like {@link #suggest}, but the dialog stays until {@link #close}, so that a form can say what is wrong. */
    public Question submit(String text, Runnable effect) {
        Button button = new LabelledAction(text, effect).button(Styles.ACCENT);
        answers.getChildren().add(button);
        keys.put(KeyCode.ENTER, button);
        return this;
    }

    public Question offer(String text, Runnable effect) {
        add(text, effect);
        return this;
    }

    public Question offerDrastic(String text, Runnable effect) {
        add(text, effect, Styles.DANGER);
        return this;
    }

    /** The answer that Escape gives. */
    public Question orElse(String text, Runnable effect) {
        keys.put(KeyCode.ESCAPE, add(text, effect));
        return this;
    }

    public Question orElse(String text) {
        return orElse(text, () -> {});
    }

    /** Whatever the answer. */
    public Question afterwards(Runnable effect) {
        afterwards = effect;
        return this;
    }

    public void show() {
        if (body.lookup(".first") == null) {
            requireNonNull(keys.getOrDefault(KeyCode.ENTER, keys.get(KeyCode.ESCAPE)))
                    .getStyleClass()
                    .add("first");
        }
        StackPane scrim = new StackPane(with(answers).body);
        scrim.getStyleClass().add("scrim");
        scrim.setOnKeyPressed(this::answerByKey);
        uncover = layers.cover(scrim);
    }

    /** Takes the dialog away unanswered. */
    public void close() {
        if (uncover != null) {
            uncover.run();
            uncover = null;
            afterwards.run();
        }
    }

    /** These keys must not go on to the default and cancel buttons of the screen underneath. */
    private void answerByKey(KeyEvent event) {
        if (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.ESCAPE) {
            event.consume();
            Optional.ofNullable(keys.get(event.getCode())).ifPresentOrElse(Button::fire, this::close);
        }
    }

    private Button add(String text, Runnable effect, String... styles) {
        Runnable answer = () -> {
            if (uncover != null) {
                close();
                effect.run();
            }
        };
        Button button = new LabelledAction(text, answer).button(styles);
        answers.getChildren().add(button);
        return button;
    }
}
