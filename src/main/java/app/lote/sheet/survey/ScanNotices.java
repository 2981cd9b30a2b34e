package app.lote.sheet.survey;

import app.lote.model.sheet.FileNotice;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.PageRow;
import app.lote.sheet.format.RawRow;
import app.lote.text.Message;
import java.util.ArrayList;
import java.util.List;

/** Gathers what a scan finds that the user should be told of a file as a whole. */
final class ScanNotices {
    private final RowCount concealed = new RowCount();
    private final RowCount uncounted = new RowCount();
    private final RowCount listedAbove = new RowCount();
    private List<RawRow> unread = List.of();
    private List<Integer> picturePages = List.of();

    /** Of a PDF, which has one tab. */
    void noteUnread(List<RawRow> lines, List<Integer> pagesOfPictures) {
        unread = lines;
        picturePages = pagesOfPictures;
    }

    void noteConcealed(int part, int row) {
        concealed.add(part, row);
    }

    void noteUncounted(int part, int row) {
        uncounted.add(part, row);
    }

    void noteAboveHeader(int part, int row) {
        listedAbove.add(part, row);
    }

    /** Whether any row is hidden or struck through. */
    boolean hasConcealedRows() {
        return concealed.count() > 0;
    }

    /** A single row above the header is more likely a letterhead's, and being listed as skipped is enough. */
    List<FileNotice> all() {
        List<FileNotice> notices = new ArrayList<>();
        if (!unread.isEmpty()) {
            notices.add(new FileNotice(
                    0,
                    0,
                    Message.of(
                            Layout.NOT_READ,
                            unread.size(),
                            PageRow.pageOf(unread.get(0).number()))));
        }
        if (!picturePages.isEmpty()) {
            notices.add(
                    new FileNotice(0, 0, Message.of(Layout.PICTURE_PAGES, picturePages.size(), picturePages.get(0))));
        }
        if (concealed.count() > 0) {
            notices.add(concealed.notice("sheet.notice.hidden-rows"));
        }
        if (uncounted.count() > 0) {
            notices.add(uncounted.notice("sheet.notice.uncounted"));
        }
        if (listedAbove.count() > 1) {
            notices.add(listedAbove.notice("sheet.notice.above-header"));
        }
        return notices;
    }
}
