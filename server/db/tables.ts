import type { AccountTables } from '../accounts/tables';
import type { CardTables } from '../cards/tables';
import type { ChatTables } from '../chat/tables';
import type { ClaimTables } from '../claims/tables';
import type { ContentTables } from '../content/tables';
import type { DeskTables } from '../desk/tables';
import type { HttpTables } from '../http/tables';
import type { LedgerTables } from '../ledger/tables';
import type { LoyaltyTables } from '../loyalty/tables';
import type { MailTables } from '../mail/tables';
import type { BackOfficeTables } from '../office/back-office-tables';
import type { OfficeTables } from '../office/tables';
import type { RateTables } from '../rates/tables';
import type { VerificationTables } from '../verification/tables';

/** Every table, as the migrations leave it. */
export interface Tables
  extends
    AccountTables,
    BackOfficeTables,
    CardTables,
    ChatTables,
    ClaimTables,
    ContentTables,
    DeskTables,
    HttpTables,
    LedgerTables,
    LoyaltyTables,
    MailTables,
    OfficeTables,
    RateTables,
    VerificationTables {}
