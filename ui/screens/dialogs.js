// The dialogs that Home and the menu bar offer. The first screen does not wait for their code.

export const openJoinDialog = async () => (await import("../network/join.js")).openJoinDialog();
export const openRecordDialog = async () => (await import("./import.js")).openRecordDialog();
export const openRecordMenu = async () => (await import("./import.js")).openRecordMenu();
export const openSettings = async () => (await import("./settings.js")).openSettings();
