package app.lote.ui.kit.table;

import static app.lote.testing.LoteFixture.soon;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.text.Texts;
import app.lote.ui.kit.async.AsyncAction;
import app.lote.ui.kit.async.BackgroundWork;
import java.nio.file.Path;
import java.util.concurrent.TimeoutException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.testfx.api.FxToolkit;

class PagerTest {
    @Test
    void aSortedPageComesFromTheWholeList() throws TimeoutException {
        FxToolkit.registerPrimaryStage();
        Pager<Integer> pager = new Pager<>(new AsyncAction(new BackgroundWork(Path.of("logs")), Texts.english()));

        FxToolkit.setupFixture(() -> {
            pager.show((offset, limit) ->
                    IntStream.range(0, 12_000).skip(offset).limit(limit).boxed().toList());
            pager.sort(new Sorting.Order<>(new DataColumn<Integer>("", String::valueOf).sortedBy(row -> row), true));
        });
        soon().until(() -> firstOf(pager) == 11_999);
        FxToolkit.setupFixture(pager::next);

        soon().untilAsserted(() -> assertThat(firstOf(pager)).isEqualTo(11_899));
    }

    private static int firstOf(Pager<Integer> pager) throws TimeoutException {
        return FxToolkit.setupFixture(() -> pager.page().getValue() == null
                ? -1
                : pager.page().getValue().items().get(0));
    }
}
