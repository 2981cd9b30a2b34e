package app.lote.ui.kit.controls;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import javafx.scene.AccessibleRole;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;

/** A text that wraps, and in which some phrases can be clicked. They are no stops for Tab, so a button must lead there too. */
public final class LinkedText extends TextFlow {
    public LinkedText() {
        setAccessibleRole(AccessibleRole.TEXT);
        setMinHeight(USE_PREF_SIZE);
    }

    /** A phrase counts where it first stands as whole words; one that is not in the text is passed over. */
    public void show(String text, List<LabelledAction> phrases) {
        Map<Integer, LabelledAction> found = new TreeMap<>();
        for (LabelledAction phrase : phrases) {
            Pattern.compile("(?<!\\S)" + Pattern.quote(phrase.text()) + "(?!\\p{L})")
                    .matcher(text)
                    .results()
                    .findFirst()
                    .ifPresent(match -> found.put(match.start(), phrase));
        }
        getChildren().clear();
        int done = 0;
        for (Map.Entry<Integer, LabelledAction> next : found.entrySet()) {
            if (next.getKey() >= done) {
                LabelledAction phrase = next.getValue();
                add(text.substring(done, next.getKey()), "sentence");
                add(phrase.text(), "linked")
                        .setOnMouseClicked(click -> phrase.effect().run());
                done = next.getKey() + phrase.text().length();
            }
        }
        add(text.substring(done), "sentence");
        setAccessibleText(text);
    }

    private Text add(String words, String style) {
        Text part = new Text(words);
        part.getStyleClass().add(style);
        getChildren().add(part);
        return part;
    }
}
