package dev.waymark.typeahead.addressbar;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.waymark.common.web.directory.Site;
import java.io.ByteArrayOutputStream;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.springframework.http.MediaType;

/// A site's OpenSearch 1.1 description document.
///
/// @param baseUrl of the gateway, without a slash at the end
record Description(Site site, String baseUrl) {
  static final MediaType TYPE = new MediaType("application", "opensearchdescription+xml", UTF_8);

  private static final String NAMESPACE = "http://a9.com/-/spec/opensearch/1.1/";
  private static final int MAX_SHORT_NAME_LENGTH = 16;

  byte[] toXml() {
    String name = site.name();
    // A site's name needs no escaping in a URL.
    String parameters = "site=" + name + "&q=" + Site.SEARCH_TERMS;
    var bytes = new ByteArrayOutputStream();
    try {
      XMLStreamWriter out =
          XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(bytes, UTF_8.name());
      out.writeStartDocument(UTF_8.name(), "1.0");
      out.writeStartElement("OpenSearchDescription");
      out.writeDefaultNamespace(NAMESPACE);
      text(out, "ShortName", name.substring(0, Math.min(name.length(), MAX_SHORT_NAME_LENGTH)));
      text(out, "Description", "Search " + name);
      text(out, "InputEncoding", UTF_8.name());
      url(
          out,
          MediaType.TEXT_HTML_VALUE,
          requireNonNullElse(site.searchUrl(), baseUrl + "/?" + parameters));
      url(
          out,
          "application/x-suggestions+json",
          baseUrl + "/api/v1/suggest?format=opensearch&" + parameters);
      out.writeEndDocument();
      out.close();
    } catch (XMLStreamException e) {
      throw new IllegalStateException("Writing to memory failed", e);
    }
    return bytes.toByteArray();
  }

  private static void text(XMLStreamWriter out, String element, String text)
      throws XMLStreamException {
    out.writeStartElement(element);
    out.writeCharacters(text);
    out.writeEndElement();
  }

  private static void url(XMLStreamWriter out, String type, String template)
      throws XMLStreamException {
    out.writeEmptyElement("Url");
    out.writeAttribute("type", type);
    out.writeAttribute("template", template);
  }
}
