package app.lote.sheet.survey;

import app.lote.model.sheet.ReadOptions;
import app.lote.model.sheet.SheetAnswers;
import app.lote.sheet.column.ColumnChoices;
import app.lote.sheet.format.Grid;
import app.lote.sheet.format.ReadHeartbeat;
import app.lote.sheet.layout.FirstRows;
import app.lote.sheet.source.GridSource;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the top of one tab shows it to be.
 *
 * @param sample a value from its first product
 * @param answers what the user has said about its headers before
 */
record TabContent(
        String name,
        boolean visible,
        Grade grade,
        String sample,
        @Nullable SheetAnswers answers) {

    /** Each is more like a list of products than the one before. */
    enum Grade {
        EMPTY,
        NOTES,
        TABLE,
        /** A header for products, with nothing under it. */
        NO_ROWS,
        /** Words and amounts under headers that say nothing. */
        AMOUNTS,
        /** The same with codes, or as the continuation of a tab with products. */
        LIKELY_PRODUCTS,
        PRODUCTS
    }

    static List<TabContent> ofAll(
            GridSource source, ReadOptions options, ColumnChoices choices, ReadHeartbeat heartbeat) throws IOException {
        List<TabContent> tabs = new ArrayList<>();
        TabGrader grader = new TabGrader(options, choices);
        try (Grid grid = source.open(heartbeat)) {
            for (Grid.Tab tab = grid.nextSheet(); tab != null; tab = grid.nextSheet()) {
                tabs.add(grader.grade(tab, FirstRows.of(grid)));
                heartbeat.beat();
            }
        }
        return tabs;
    }
}
