import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { downloadFile } from "../lib/download";
import { getErrorMessage } from "../lib/errors";

interface Props {
  /** Returns a 1200x630 PNG. It is called again whenever imageKey changes. */
  renderImage: () => Promise<Blob>;
  imageKey: string;
  alt: string;
  shareText: string;
  link: string;
}

/** Renders the share image, with download, copy, share and e-mail actions. */
export function ShareImage({ renderImage, imageKey, alt, shareText, link }: Props): JSX.Element {
  const [picture, setPicture] = useState<{ file: File; url: string }>();
  const [statusText, setStatusText] = useState("");
  useEffect((): (() => void) => {
    let isCurrent = true;
    renderImage().then(
      (png): void => {
        if (isCurrent) setPicture({ file: new File([png], "skillcube.png", { type: png.type }), url: URL.createObjectURL(png) });
      },
      (error: unknown): void => setStatusText(getErrorMessage(error)),
    );
    return (): void => void (isCurrent = false);
  }, [imageKey]);
  useEffect((): (() => void) => (): void => picture && URL.revokeObjectURL(picture.url), [picture]);

  function copyImage(file: File): void {
    navigator.clipboard.write([new ClipboardItem({ [file.type]: file })]).then(
      (): void => setStatusText("Copied. Paste it anywhere."),
      (): void => setStatusText("This browser would not copy it. Download it instead."),
    );
  }
  function shareImage(file: File): void {
    const files = navigator.canShare({ files: [file] }) ? [file] : undefined;
    navigator.share({ files, text: `${shareText} ${link}` }).catch((): undefined => undefined); // dismissing the share dialog also rejects
  }

  const mail = `mailto:?subject=${encodeURIComponent("Can you beat my cube?")}&body=${encodeURIComponent(`${shareText}\r\n\r\n${link}`)}`;
  return (
    <>
      <div class="picture">{picture && <img src={picture.url} width={1200} height={630} alt={alt} />}</div>
      <div class="row">
        <button class="button small" disabled={!picture} onClick={(): void => picture && downloadFile(picture.file.name, picture.file)}>Download</button>
        {"clipboard" in navigator && <button class="button small" disabled={!picture} onClick={(): void => picture && copyImage(picture.file)}>Copy</button>}
        {"canShare" in navigator && <button class="button small" disabled={!picture} onClick={(): void => picture && shareImage(picture.file)}>Share</button>}
        <a class="button small" href={mail}>E-mail to friends</a>
      </div>
      {statusText && <p class="muted small" role="status">{statusText}</p>}
    </>
  );
}
