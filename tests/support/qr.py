"""Reading a QR code off a page, as a camera would."""

from base64 import b64encode

import numpy
import zxingcpp

_GREYS = """async (png) => {
    const bytes = Uint8Array.from(atob(png), (each) => each.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    const { data } = canvas.getImageData(0, 0, image.width, image.height);
    return [image.width, data.filter((_, n) => n % 4 === 1).join()];
}"""


def scanned(locator):
    """The text of each code in a screenshot of the element. The browser unpacks the PNG."""
    width, greys = locator.page.evaluate(_GREYS, b64encode(locator.screenshot()).decode())
    image = numpy.array(greys.split(","), numpy.uint8).reshape(-1, width)
    return [code.text for code in zxingcpp.read_barcodes(image, try_invert=False)]
