import { byId } from "./dom.js";

const maxSize = 10 * 2 ** 20;
const picker = byId("file");
const chip = byId("attached");

export const chooseFile = () => picker.click();

export function detachFile() {
  picker.value = "";
  chip.hidden = true;
}

// attachedFile reads the chosen file, if any. It throws an error whose message can be shown.
export async function attachedFile() {
  const [file] = picker.files;
  if (!file) return null;
  if (file.size > maxSize) throw new Error(`Not sent: ${file.name} is over Discord's limit of 10 MiB.`);
  const url = await new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.onerror = () => reject(new Error(`Not sent: ${file.name} cannot be read. Attach it again.`));
    reader.readAsDataURL(file);
  });
  return { name: file.name, data: url.split(",")[1] ?? "" };
}

picker.onchange = () => {
  const [file] = picker.files;
  if (!file) return detachFile();
  chip.textContent = file.name;
  chip.ariaLabel = `Remove the attached file ${file.name}`;
  chip.hidden = false;
  byId("input").focus();
};
chip.onclick = () => {
  detachFile();
  byId("input").focus();
};
byId("attach").onclick = chooseFile;
