package app.lote.sheet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.catalog.Field;
import app.lote.sheet.format.Grid;
import app.lote.sheet.format.RawRow;
import java.util.List;
import org.junit.jupiter.api.Test;

class XmlWorkbookTest {
    static final String WORKBOOK = """
            <?xml version="1.0"?><Workbook xmlns="urn:schemas-microsoft-com:office:spreadsheet"
             xmlns:ss="urn:schemas-microsoft-com:office:spreadsheet"><Styles>
            <Style ss:ID="code"><NumberFormat ss:Format="0000"/></Style>
            <Style ss:ID="old" ss:Parent="code"><Font ss:StrikeThrough="1"/></Style></Styles>
            <Worksheet ss:Name="Costs"><Table><Row><Cell><Data ss:Type="String">x</Data></Cell></Row></Table>
            <WorksheetOptions><Visible>SheetHidden</Visible></WorksheetOptions></Worksheet>
            <Worksheet ss:Name="List"><Table><Column ss:StyleID="code"/><Column ss:Index="4" ss:Hidden="1"/>
            <Row><Cell><Data ss:Type="String">sku</Data></Cell><Cell><Data ss:Type="String">name</Data></Cell>
            <Cell><Data ss:Type="String">price</Data></Cell></Row>
            <Row ss:Index="4"><Cell><Data ss:Type="Number">73</Data></Cell>
            <Cell ss:MergeDown="1"><ss:Data ss:Type="String"><B>Big</B> jug</ss:Data>
            <Comment><Data>a note</Data></Comment></Cell><Cell><Data ss:Type="Number">1.125</Data></Cell></Row>
            <Row ss:Hidden="1"><Cell ss:StyleID="old"><Data ss:Type="Number">74</Data></Cell>
            <Cell ss:Index="3" ss:Formula="=2*4"/></Row></Table></Worksheet></Workbook>""";

    @Test
    void aWorkbookIsReadAsExcelShowsIt() {
        List<Grids.Sheet> sheets = Grids.all(WORKBOOK.getBytes(UTF_8));

        assertThat(sheets)
                .extracting(Grids.Sheet::tab)
                .containsExactly(new Grid.Tab("Costs", false), new Grid.Tab("List", true));
        Grids.Sheet list = sheets.get(1);
        assertThat(list.lines()).containsExactly("sku|name|price", "0073|Big jug|1.125", "0074||#UNSAVED!");
        assertThat(list.rows()).extracting(RawRow::number).containsExactly(1, 4, 5);
        assertThat(list.rows().get(2)).matches(RawRow::hidden).matches(RawRow::struck);
        assertThat(list.rows().get(2).mergedAt(1).text()).isEqualTo("Big jug");
        assertThat(list.hiddenColumns()).containsExactly(3);
    }

    @Test
    void aFlatOpenDocumentIsReadLikeAZippedOne() {
        Reading reading = Reading.of("""
                <o:document xmlns:o='o' o:mimetype='application/vnd.oasis.opendocument.spreadsheet'><o:table o:name='A'>
                <table-row><table-cell><p>sku</p></table-cell></table-row>
                <table-row><table-cell><p>K1</p></table-cell></table-row></o:table></o:document>""");

        assertThat(reading.values(Field.SKU)).containsExactly("K1");
    }
}
