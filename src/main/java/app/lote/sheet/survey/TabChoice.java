package app.lote.sheet.survey;

import app.lote.model.sheet.Doubt;
import app.lote.model.sheet.Preview;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.sheet.SheetAnswers;
import app.lote.sheet.column.ColumnChoices;
import app.lote.sheet.column.NameList;
import app.lote.sheet.column.ShellWord;
import app.lote.sheet.format.Grid;
import app.lote.sheet.format.ReadHeartbeat;
import app.lote.sheet.source.GridSource;
import app.lote.sheet.value.CleanText;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Which tabs of a file are read.
 *
 * @param read in the file's order; one null for a file that has no tabs
 * @param visible none for a file that has no tabs
 * @param doubt if several hold products and the user has not chosen. A preview then reads the first, and a survey all of
 *     them, so that it can ask about their columns too
 * @param notices about the tabs that are left out, although they may hold products
 */
record TabChoice(
        List<@Nullable String> read,
        List<Preview.Tab> visible,
        @Nullable Doubt doubt,
        List<Message> notices) {

    /** @param forPreview whether to look into the tabs that the user has passed over too, as a preview lists them all */
    static TabChoice of(
            GridSource source, ReadOptions options, ColumnChoices choices, ReadHeartbeat heartbeat, boolean forPreview)
            throws IOException {
        List<Grid.Tab> tabs = source.separator() != null ? List.of() : list(source, heartbeat);
        if (source.separator() != null
                || (tabs.size() == 1 && tabs.get(0).name().isEmpty())) {
            return new TabChoice(Collections.singletonList(null), List.of(), null, List.of());
        }
        List<String> named = named(options.tabs().names(), tabs);
        if (tabs.size() == 1 || (!named.isEmpty() && !forPreview)) {
            List<String> read = named.isEmpty() ? List.of(tabs.get(0).name()) : named;
            return new TabChoice(
                    new ArrayList<>(read),
                    read.stream().map(name -> new Preview.Tab(name, true)).toList(),
                    null,
                    List.of());
        }
        return among(
                TabContent.ofAll(source, options, choices, heartbeat),
                named,
                options.tabs().all(),
                forPreview);
    }

    private static List<Grid.Tab> list(GridSource source, ReadHeartbeat heartbeat) throws IOException {
        List<Grid.Tab> tabs = new ArrayList<>();
        try (Grid grid = source.open(heartbeat)) {
            for (Grid.Tab tab = grid.nextSheet(); tab != null; tab = grid.nextSheet()) {
                tabs.add(tab);
            }
        }
        return tabs;
    }

    /** The tabs that the user has named, in the file's order. */
    private static List<String> named(List<String> wanted, List<Grid.Tab> tabs) {
        Set<Grid.Tab> found = new HashSet<>();
        for (String name : wanted) {
            found.add(tabs.stream()
                    .filter(tab -> tab.name().equalsIgnoreCase(CleanText.of(name)))
                    .findFirst()
                    .orElseThrow(() -> Failure.of(
                            Reason.NEEDS_DECISION,
                            "sheet.table.no-such-sheet",
                            name,
                            NameList.list(tabs.stream()
                                    .filter(Grid.Tab::visible)
                                    .map(Grid.Tab::name)
                                    .toList()))));
        }
        return tabs.stream()
                .filter(found::contains)
                .map(Grid.Tab::name)
                .distinct()
                .toList();
    }

    private static TabChoice among(List<TabContent> tabs, List<String> named, boolean all, boolean forPreview) {
        List<TabContent> visible = tabs.stream().filter(TabContent::visible).toList();
        List<TabContent> products = withProducts(visible);
        List<Preview.Tab> shown = visible.stream()
                .map(tab -> new Preview.Tab(tab.name(), products.contains(tab)))
                .toList();
        if (!named.isEmpty()) {
            return new TabChoice(new ArrayList<>(named), shown, null, List.of());
        }
        List<String> read = namesOf(products.isEmpty() ? List.of(likeliest(visible)) : products);
        List<String> chosen = all || read.size() == 1 ? read : chosenBefore(products);
        Doubt doubt = chosen.isEmpty() ? question(products) : null;
        List<String> left = namesOf(tabs.stream()
                .filter(tab ->
                        tab.grade().compareTo(tab.visible() ? TabContent.Grade.AMOUNTS : TabContent.Grade.PRODUCTS)
                                >= 0)
                .filter(tab -> !(chosen.isEmpty() ? read : chosen).contains(tab.name()))
                .toList());
        List<Message> notices = left.isEmpty()
                ? List.of()
                : List.of(Message.of("sheet.notice.other-sheets", NameList.list(left), ShellWord.of(left.get(0))));
        return new TabChoice(
                new ArrayList<>(chosen.isEmpty() ? read.subList(0, forPreview ? 1 : read.size()) : chosen),
                shown,
                doubt,
                notices);
    }

    /** Beside a tab that plainly lists products, a small table of amounts is more likely freight rates or a summary. */
    private static List<TabContent> withProducts(List<TabContent> visible) {
        for (TabContent.Grade least : List.of(TabContent.Grade.LIKELY_PRODUCTS, TabContent.Grade.AMOUNTS)) {
            List<TabContent> found = visible.stream()
                    .filter(tab -> tab.grade().compareTo(least) >= 0)
                    .toList();
            if (!found.isEmpty()) {
                return found;
            }
        }
        return List.of();
    }

    /** A cover or a page of notes is taken only if no visible tab has a table. */
    private static TabContent likeliest(List<TabContent> visible) {
        return visible.stream()
                .reduce((best, tab) -> tab.grade().compareTo(best.grade()) > 0 ? tab : best)
                .orElseThrow(() -> Failure.of(Reason.BAD_FILE, "sheet.file.empty"));
    }

    /** Empty unless the earlier answers agree, and the tabs that they name are all there. */
    private static List<String> chosenBefore(List<TabContent> products) {
        List<String> names = namesOf(products);
        Set<List<String>> choices = new HashSet<>();
        for (TabContent tab : products) {
            SheetAnswers answers = tab.answers();
            if (answers != null && (answers.allSheets() || !answers.sheets().isEmpty())) {
                choices.add(answers.allSheets() ? names : answers.sheets());
            }
        }
        List<String> chosen = choices.size() == 1 ? choices.iterator().next() : List.of();
        return names.containsAll(chosen)
                ? names.stream().filter(chosen::contains).toList()
                : List.of();
    }

    private static Doubt question(List<TabContent> products) {
        String list = NameList.withSamples(
                namesOf(products), products.stream().map(TabContent::sample).toList());
        return new Doubt(
                Doubt.Kind.SHEETS,
                Message.of(
                        "sheet.doubt.sheets", list, ShellWord.of(products.get(0).name())));
    }

    private static List<String> namesOf(List<TabContent> tabs) {
        return tabs.stream().map(TabContent::name).toList();
    }
}
