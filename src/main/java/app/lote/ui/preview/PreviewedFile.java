package app.lote.ui.preview;

import app.lote.model.sheet.Preview;
import app.lote.ui.kit.controls.UserText;
import app.lote.ui.kit.navigation.ScreenContext;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * What the line under the preview's heading tells of.
 *
 * @param preview null until the file has been read
 * @param others how many more files wait
 */
record PreviewedFile(String name, @Nullable Preview preview, String catalog, int others) {
    /** Such as "june.csv · 120 products · into Main · 2 more files". */
    String summary(ScreenContext context) {
        StringJoiner parts = new StringJoiner(" · ").add(UserText.oneLine(name));
        if (preview != null) {
            new PreviewCounts(preview, context.texts()).parts().forEach(parts::add);
        }
        parts.add(context.text("preview.into", context.catalogName(catalog)));
        if (others > 0) {
            parts.add(context.text("preview.more-files", others));
        }
        return parts.toString();
    }
}
